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
    /// Whether the face is there for characters that the span's own lacks.
    let isFallback: Bool
    var script: Script
    /// Odd for right to left.
    let level: Int8
    /// In points. Scaled-down capitals are smaller than their span.
    let size: Double
    /// Whether its last character is a soft hyphen at the end of a line.
    var showsHyphen: Bool = false
    /// The glyphs that were measured, and their range. A line that has the whole item uses them again.
    var shaped: (range: Range<Int>, glyphs: [EaselGlyph])?
  }

  struct Paragraph {
    /// Without its line end.
    let range: Range<Int>
    /// 1 for right to left.
    var level: Int8 = 0
  }

  package let spans: [TextSpan]
  package let metrics: [LineMetrics]
  /// For the own face of each span.
  let fits: [WidthFit]
  private(set) var scalars: [UInt32] = []
  /// `scalars`, with capitals in place of the letters that are drawn as scaled-down capitals.
  private(set) var shapedScalars: [UInt32] = []
  /// For each position, the end included.
  private(set) var startsCharacter: [Bool] = []
  private(set) var allowsBreak: [Bool] = []
  private var distances: [Double] = []
  private(set) var paragraphs: [Paragraph] = []
  private(set) var items: [Item] = []
  /// How far the letters of a fallback face reach above and below the baseline, by position.
  private(set) var extents: [Int: (ascent: Double, descent: Double)] = [:]
  /// An ellipsis in the style of each span that has needed one.
  var ellipses: [Int: ShapedText] = [:]
  /// For the spans whose language does not decide.
  private lazy var formsOfText: HanForms = HanForms(text: scalars)

  /// - Parameter isRightToLeft: The direction of a paragraph that has no letter to decide by.
  package convenience init(_ spans: [TextSpan], isRightToLeft: Bool) {
    self.init(spans, isRightToLeft: isRightToLeft, levels: nil, forms: nil)
  }

  /// For parts of `whole`, which keep the embedding levels and the forms that they had there.
  convenience init(_ spans: [TextSpan], levels: [Int8], cutFrom whole: ShapedText) {
    self.init(spans, isRightToLeft: false, levels: levels, forms: whole.formsOfText)
  }

  private init(_ spans: [TextSpan], isRightToLeft: Bool, levels: [Int8]?, forms: HanForms?) {
    let choices = FontLibrary.shared.withLock { library in
      spans.map { library.choice(for: $0.style) }
    }
    for choice in choices {
      if let complaint = choice.map(\.complaint)
        ?? "no font is installed, so no text is drawn; install fonts-inter"
      {
        Diagnostics.warn(complaint)
      }
    }
    self.spans = spans
    metrics = zip(spans, choices).map { LineMetrics(style: $0.style, choice: $1) }
    fits = zip(spans, choices).map { span, choice in
      choice.map { WidthFit($0, span: span) } ?? WidthFit()
    }
    if let forms { formsOfText = forms }
    findParagraphs()
    allowsBreak = LineBreaks.find(in: scalars, utf16: spans.flatMap(\.text.utf16))
    findItems(faces: choices.map { $0?.face }, levels: levels ?? findLevels(isRightToLeft))
    measure()
  }

  func width(of range: Range<Int>) -> Double {
    distances[range.upperBound] - distances[range.lowerBound]
  }

  func string(of range: Range<Int>) -> String {
    if spans.count == 1 && range == scalars.indices { return spans[0].text }
    let bytes = scalars[range].lazy.compactMap(Unicode.Scalar.init).flatMap(\.utf8)
    return String(decoding: Array(bytes), as: UTF8.self)
  }

  func forms(of span: Int) -> HanForms {
    HanForms(language: spans[span].style.language) ?? formsOfText
  }

  /// The items in `range`, cut down to it.
  func items(in range: Range<Int>) -> [Item] {
    itemIndices(in: range).map { index in
      var part = items[index]
      part.range = part.range.clamped(to: range)
      return part
    }
  }

  func itemIndices(in range: Range<Int>) -> Range<Int> {
    var low = 0
    var high = items.count
    while low < high {
      if items[(low + high) / 2].range.upperBound <= range.lowerBound {
        low = (low + high) / 2 + 1
      } else {
        high = (low + high) / 2
      }
    }
    while high < items.count && items[high].range.lowerBound < range.upperBound { high += 1 }
    return low..<high
  }

  private func findParagraphs() {
    let capacity = spans.reduce(1) { $0 + $1.text.utf8.count }
    scalars.reserveCapacity(capacity)
    startsCharacter.reserveCapacity(capacity)
    var start = 0
    for character in spans.lazy.flatMap(\.text) {
      let position = scalars.count
      for scalar in character.unicodeScalars {
        startsCharacter.append(scalars.count == position)
        scalars.append(scalar.value)
      }
      guard character.isNewline else { continue }
      paragraphs.append(Paragraph(range: start..<position))
      start = scalars.count
    }
    paragraphs.append(Paragraph(range: start..<scalars.count))
    startsCharacter.append(true)
  }

  private func findLevels(_ isRightToLeft: Bool) -> [Int8] {
    var levels = [Int8](repeating: 0, count: scalars.count)
    // Hebrew is the first script that runs from right to left.
    if !isRightToLeft && scalars.allSatisfy({ $0 < 0x590 }) { return levels }
    for (index, paragraph) in paragraphs.enumerated() where !paragraph.range.isEmpty {
      var own = Array(levels[paragraph.range])
      paragraphs[index].level = easelBidiLevels(
        Array(scalars[paragraph.range]), own.count, isRightToLeft, &own)
      levels.replaceSubrange(paragraph.range, with: own)
    }
    return levels
  }

  private func findItems(faces: [Typeface?], levels: [Int8]) {
    shapedScalars = scalars
    var position = 0
    for (index, span) in spans.enumerated() {
      for character in span.text {
        let range = position..<position + character.unicodeScalars.count
        position = range.upperBound
        let face = span.attachment == nil ? face(for: character, first: faces[index], index) : nil
        let script = Script(of: scalars[range.lowerBound])
        let capital = face.flatMap {
          SmallCapitals.substitute(for: character, in: $0, features: span.style.features)
        }
        if let capital { shapedScalars[range.lowerBound] = capital.value }
        let size = span.style.glyphSize * (capital == nil ? 1 : SmallCapitals.scale)
        let last = items.count - 1
        if last >= 0, items[last].span == index, items[last].face === face,
          items[last].size == size, items[last].level == levels[range.lowerBound],
          script == .common || items[last].script == .common || script == items[last].script
        {
          items[last].range = items[last].range.lowerBound..<position
          if script != .common { items[last].script = script }
        } else {
          items.append(
            Item(
              range: range, span: index, face: face, isFallback: face !== faces[index],
              script: script, level: levels[range.lowerBound], size: size))
        }
      }
    }
  }

  private func measure() {
    distances = Array(repeating: 0, count: scalars.count + 1)
    for index in items.indices {
      let item = items[index]
      let glyphs = shape(item)
      items[index].shaped = (item.range, glyphs)
      for glyph in glyphs {
        let position = Int(glyph.cluster)
        distances[position + 1] += glyph.advance
        guard item.isFallback, item.script != .common,
          let outline = item.face?.outline(of: glyph.id), !outline.isEmpty
        else { continue }
        let known = extents[position] ?? (0, 0)
        extents[position] = (
          max(known.ascent, -outline.hull.low.y * item.size - glyph.y),
          max(known.descent, outline.hull.high.y * item.size + glyph.y)
        )
      }
    }
    for index in scalars.indices { distances[index + 1] += distances[index] }
  }

  private func face(for character: Character, first: Typeface?, _ span: Int) -> Typeface? {
    guard let first else { return nil }
    if let scalar = character.printableASCII, first.has(scalar) { return first }
    guard !character.isNewline,
      character.unicodeScalars.first?.properties.generalCategory != .control
    else { return nil }
    let isCovered = character.visibleScalars.allSatisfy(first.has)
    if isCovered && (first.metrics.hasColor || !character.prefersColor) { return first }
    let request = spans[span].style.font
    let forms = forms(of: span)
    let other = FontLibrary.shared.withLock {
      $0.fallback(for: character, request: request, forms: forms)
    }
    if other == nil && !isCovered {
      let codes = character.unicodeScalars.map { String(format: "U+%04X", $0.value) }
      Diagnostics.warn(
        "no installed font has a glyph for \(codes.joined(separator: " ")), so a box is drawn")
    }
    return other ?? first
  }
}
