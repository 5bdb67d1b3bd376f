/// The Markdown that a text's literal may hold: `**bold**`, `*italic*`, `~~struck~~`, `` `code` ``
/// and `[links](…)`, with backslash escapes. A marker with no partner shows as it is.
struct InlineMarkdown {
  /// A character, or an interpolated value, which is never read as Markdown.
  private enum Unit: Equatable {
    case character(Character)
    case value(Text)
  }

  private static let markers: [(text: String, attributes: TextAttributes)] = [
    ("`", TextAttributes(isMonospaced: true)),
    ("***", TextAttributes(isBold: true, isItalic: true)),
    ("**", TextAttributes(isBold: true)), ("__", TextAttributes(isBold: true)),
    ("~~", TextAttributes(strikethrough: .single)),
    ("*", TextAttributes(isItalic: true)), ("_", TextAttributes(isItalic: true)),
  ]

  private let units: [Unit]

  static func texts(of segments: [LocalizedStringKey.Segment]) -> [Text] {
    let units = segments.flatMap { segment -> [Unit] in
      switch segment {
      case .literal(let string): string.map(Unit.character)
      case .value(let text): [.value(text)]
      }
    }
    return InlineMarkdown(units: units).texts(in: units.indices, isCode: false)
  }

  private func texts(in range: Range<Int>, isCode: Bool) -> [Text] {
    var texts: [Text] = []
    var plain = ""
    var index = range.lowerBound
    func add(_ text: Text?) {
      texts += (plain.isEmpty ? [] : [Text(verbatim: plain)]) + (text.map { [$0] } ?? [])
      plain = ""
    }
    while index < range.upperBound {
      if !isCode, let (text, end) = construct(at: index, before: range.upperBound) {
        add(text)
        index = end
        continue
      }
      let isEscape: Bool =
        !isCode && character(index) == "\\" && index + 1 < range.upperBound
        && "\\`*_~[]".contains(character(index + 1))
      if isEscape { index += 1 }
      if case .value(let text) = units[index] { add(text) } else { plain.append(character(index)) }
      index += 1
    }
    add(nil)
    return texts
  }

  /// The styled text that starts at `start`, if one does, and the position after it.
  private func construct(at start: Int, before limit: Int) -> (Text, Int)? {
    guard "[`*_~".contains(character(start)) else { return nil }
    if character(start) == "[" {
      guard let middle = (start..<limit).first(where: { character($0) == "]" }),
        has("](", at: middle),
        let end = (middle..<limit).first(where: { character($0) == ")" })
      else { return nil }
      return (
        Text(content: .joined(texts(in: start + 1..<middle, isCode: false))).foregroundStyle(.tint),
        end + 1
      )
    }
    for (marker, attributes) in Self.markers where has(marker, at: start) {
      let inner = start + marker.count
      let sign = character(start)
      /// An underscore inside a word, as in snake_case, is no marker.
      func isClear(_ index: Int) -> Bool {
        sign != "_" || !(character(index).isLetter || character(index).isNumber)
      }
      guard inner < limit, !character(inner).isWhitespace, character(inner) != sign,
        isClear(start - 1)
      else { continue }
      let end: Int? = (inner + 1..<max(inner + 1, limit - marker.count + 1)).first { index in
        has(marker, at: index) && !character(index - 1).isWhitespace && character(index - 1) != "\\"
          && (index + marker.count == limit || character(index + marker.count) != sign)
          && isClear(index + marker.count)
          && (marker.count > 1 || character(index - 1) != sign || character(index - 2) == sign)
      }
      if let end {
        return (
          Text(content: .joined(texts(in: inner..<end, isCode: sign == "`"))).styled(attributes),
          end + marker.count
        )
      }
    }
    return nil
  }

  private func has(_ text: String, at start: Int) -> Bool {
    zip(start..., text).allSatisfy { character($0) == $1 }
  }

  /// A value counts as a letter, and what lies beyond the ends as space.
  private func character(_ index: Int) -> Character {
    guard units.indices.contains(index) else { return " " }
    if case .character(let character) = units[index] { return character }
    return "x"
  }
}
