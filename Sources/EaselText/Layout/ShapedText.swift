internal import CEaselText
import EaselDrawing
import EaselGeometry

/// Text that has been given fonts, directions, widths and places to break, ready to be set in lines.
///
/// Positions in it are counted in Unicode scalars.
package final class ShapedText {
  /// A stretch that is shaped in one go.
  struct Item {
    var range: Range<Int>
    let span: Int
    /// Nil for a line end, a control or an attachment.
    let face: Typeface?
    var script: Int32
    /// Odd for right to left.
    let level: Int8
    /// Added to each letter's advance, in points.
    let tracking: Double
    /// In points. Scaled-down capitals are smaller than their span.
    let size: Double
  }

  package let spans: [TextSpan]
  package let metrics: [LineMetrics]
  let isRightToLeft: Bool
  private(set) var scalars: [UInt32] = []
  /// `scalars`, with capitals in place of the letters that are drawn as scaled-down capitals.
  private var shapedScalars: [UInt32] = []
  /// For each position, the end included.
  private(set) var startsCharacter: [Bool] = []
  private(set) var allowsBreak: [Bool] = []
  private var distances: [Double] = []
  /// Each without its line end.
  private(set) var paragraphs: [Range<Int>] = []
  private(set) var items: [Item] = []

  /// - Parameter isRightToLeft: The direction of a paragraph that has no letter to decide by.
  package init(_ spans: [TextSpan], isRightToLeft: Bool) {
    let choices = FontLibrary.shared.withLock { library in
      spans.map { library.choice(for: $0.style.font) }
    }
    for choice in choices {
      if let complaint = choice.map(\.complaint)
        ?? "no font is installed, so no text is drawn; install fonts-inter"
      {
        Diagnostics.warn(complaint)
      }
    }
    self.spans = spans
    self.isRightToLeft = isRightToLeft
    metrics = zip(spans, choices).map { LineMetrics(style: $0.style, choice: $1) }
    findParagraphs()
    findBreaks()
    findItems(choices: choices)
    distances = Array(repeating: 0, count: scalars.count + 1)
    for item in items {
      for glyph in glyphs(of: item) { distances[Int(glyph.cluster) + 1] += glyph.advance }
    }
    for index in scalars.indices { distances[index + 1] += distances[index] }
  }

  func width(of range: Range<Int>) -> Double {
    distances[range.upperBound] - distances[range.lowerBound]
  }

  func string(of range: Range<Int>) -> String {
    String(String.UnicodeScalarView(scalars[range].compactMap(Unicode.Scalar.init)))
  }

  /// The items in `range`, cut down to it.
  func items(in range: Range<Int>) -> [Item] {
    var low = 0
    var high = items.count
    while low < high {
      if items[(low + high) / 2].range.upperBound <= range.lowerBound {
        low = (low + high) / 2 + 1
      } else {
        high = (low + high) / 2
      }
    }
    return items[low...].prefix { $0.range.lowerBound < range.upperBound }.map { item in
      var part = item
      part.range = item.range.clamped(to: range)
      return part
    }
  }

  /// From left to right, in points.
  func glyphs(of item: Item) -> [EaselGlyph] {
    let span = spans[item.span]
    let size = item.size
    guard let face = item.face else {
      return item.range.map { index in
        EaselGlyph(
          id: 0, cluster: UInt32(index),
          advance: span.attachment?.size.x ?? (scalars[index] == 9 ? 28 : 0), x: 0, y: 0)
      }
    }
    return face.shape(
      item.range, of: shapedScalars, rightToLeft: item.level & 1 == 1,
      features: span.style.features.joined(separator: ",")
    )
    .map {
      EaselGlyph(
        id: $0.id, cluster: $0.cluster,
        advance: $0.advance * size + ($0.advance == 0 ? 0 : item.tracking), x: $0.x * size,
        y: $0.y * size)
    }
  }

  private func findParagraphs() {
    var start = 0
    for character in spans.lazy.flatMap(\.text) {
      let position = scalars.count
      for scalar in character.unicodeScalars {
        startsCharacter.append(scalars.count == position)
        scalars.append(scalar.value)
      }
      guard character.isNewline else { continue }
      paragraphs.append(start..<position)
      start = scalars.count
    }
    paragraphs.append(start..<scalars.count)
    startsCharacter.append(true)
  }

  private func findBreaks() {
    let units = spans.flatMap(\.text.utf16)
    var breaks = Array(repeating: false, count: units.count + 1)
    easelLineBreaks(units, units.count, &breaks)
    var unit = 0
    for scalar in scalars {
      allowsBreak.append(breaks[unit])
      unit += scalar > 0xFFFF ? 2 : 1
    }
    allowsBreak.append(true)
  }

  private func findItems(choices: [FontLibrary.FontMatch?]) {
    var levels: [Int8] = Array(repeating: 0, count: scalars.count)
    for paragraph in paragraphs where !paragraph.isEmpty {
      var own: [Int8] = Array(levels[paragraph])
      easelBidiLevels(Array(scalars[paragraph]), own.count, isRightToLeft, &own)
      levels.replaceSubrange(paragraph, with: own)
    }
    shapedScalars = scalars
    var position = 0
    for (index, span) in spans.enumerated() {
      // Inter is meant to be set tighter as it grows; this is its designer's formula.
      let isInter =
        choices[index]?.isSystem == true
        && ![.serif, .rounded, .monospaced].contains(span.style.font.family)
      let tightening: Double =
        isInter ? span.style.size * (0.185 * exp(-0.1745 * max(span.style.size, 6)) - 0.0223) : 0
      for character in span.text {
        let range = position..<position + character.unicodeScalars.count
        position = range.upperBound
        let face =
          span.attachment == nil
          ? Self.face(for: character, first: choices[index]?.face, span.style.font) : nil
        let script = easelScript(scalars[range.lowerBound])
        let capital = face.flatMap {
          SmallCapitals.substitute(for: character, in: $0, features: span.style.features)
        }
        if let capital { shapedScalars[range.lowerBound] = capital.value }
        let size = span.style.size * (capital == nil ? 1 : SmallCapitals.scale)
        if let last = items.last, last.span == index, last.face === face, last.size == size,
          last.level == levels[range.lowerBound],
          script == 0 || last.script == 0 || script == last.script
        {
          items[items.count - 1].range = last.range.lowerBound..<position
          items[items.count - 1].script = max(script, last.script)
        } else {
          let tracking =
            span.style.letterSpacing + (face === choices[index]?.face ? tightening : 0)
          items.append(
            Item(
              range: range, span: index, face: face, script: script,
              level: levels[range.lowerBound], tracking: tracking, size: size))
        }
      }
    }
  }

  private static func face(for character: Character, first: Typeface?, _ request: FontRequest)
    -> Typeface?
  {
    guard let first, !character.isNewline,
      character.unicodeScalars.first?.properties.generalCategory != .control
    else { return nil }
    let isCovered = character.visibleScalars.allSatisfy(first.has)
    if isCovered && !character.prefersColor { return first }
    if let other = FontLibrary.shared.withLock({ $0.fallback(for: character, request: request) }) {
      return other
    }
    if !isCovered {
      let codes = character.unicodeScalars.map { String(format: "U+%04X", $0.value) }
      Diagnostics.warn(
        "no installed font has a glyph for \(codes.joined(separator: " ")), so a box is drawn")
    }
    return first
  }
}
