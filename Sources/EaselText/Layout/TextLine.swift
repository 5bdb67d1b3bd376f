internal import CEaselText
import EaselDrawing
import EaselGeometry

/// One line of text, without the space at its end.
package struct TextLine {
  /// Part of a line in one font and style.
  package struct Run {
    /// The index of its span.
    package let span: Int
    package let left: Double
    package let width: Double
    /// Nil for an attachment or a tab.
    package let glyphs: GlyphRun?
  }

  private let text: ShapedText
  private let range: Range<Int>
  /// Where the spaces after ``range`` end.
  private let end: Int
  /// For a line that was cut and shaped anew: where each of its spans came from.
  private let origins: [Int]?
  /// The width of the hyphen that a soft one at its end has become.
  private let hyphen: Double?
  package let metrics: LineMetrics

  package var width: Double { max(0, text.width(of: range) + (hyphen ?? 0)) }

  /// With the spaces at its end, which count towards the width of a text though they do not show.
  package var widthWithSpaces: Double { max(width, text.width(of: range.lowerBound..<end)) }

  init(_ range: Range<Int>, of text: ShapedText, origins: [Int]? = nil, hyphen: Double? = nil) {
    self.text = text
    self.range = text.trimmed(range)
    self.origins = origins
    self.hyphen = hyphen
    end = range.upperBound
    // An empty line is as tall as the line end that it holds or follows.
    let around = min(range.lowerBound, text.scalars.count - 1)..<range.lowerBound + 1
    let items = text.itemIndices(in: range.isEmpty ? around : range)
    var metrics = text.metrics[items.first.map { text.items[$0].span } ?? 0]
    for item in items {
      let index = text.items[item].span
      let own = text.metrics[index]
      let attachment = text.spans[index].attachment
      let offset = text.spans[index].style.baselineOffset
      metrics.ascent = max(metrics.ascent, max(own.ascent, -(attachment?.low.y ?? 0)) + offset)
      metrics.descent = max(metrics.descent, max(own.descent, attachment?.high.y ?? 0) - offset)
      metrics.leading = max(metrics.leading, own.leading)
    }
    for position in text.extents.isEmpty ? 0..<0 : range {
      guard let extent = text.extents[position] else { continue }
      metrics.overhang.top = max(metrics.overhang.top, extent.ascent - metrics.ascent)
      metrics.overhang.bottom = max(metrics.overhang.bottom, extent.descent - metrics.descent)
    }
    self.metrics = metrics
  }

  /// From left to right, with the left end of the baseline at `origin`.
  package func runs(from origin: Point) -> [Run] {
    var pen = origin.x
    var items = text.items(in: range)
    if hyphen != nil { items[items.count - 1].showsHyphen = true }
    return visualOrder(of: items).map { item in
      let style = text.spans[item.span].style
      let left = pen
      let glyphs: [GlyphRun.Glyph] = text.glyphs(of: item).map { glyph in
        defer { pen += glyph.advance }
        return GlyphRun.Glyph(
          id: glyph.id, position: Point(pen + glyph.x, origin.y + glyph.y - style.baselineOffset),
          cluster: Int(glyph.cluster) - item.range.lowerBound)
      }
      let run = item.face.map { face in
        let leans =
          style.font.isItalic && !face.isItalic
          && glyphs.allSatisfy { face.picture(of: $0.id) == nil && face.paint(of: $0.id) == nil }
        let string =
          item.showsHyphen
          ? text.string(of: item.range.dropLast()) + "-" : text.string(of: item.range)
        let fit = text.fit(of: item)
        return GlyphRun(
          font: face, size: item.size * fit.height, slant: leans ? 0.2 : 0,
          stretch: fit.stretch / fit.height, text: string, glyphs: glyphs)
      }
      return Run(span: origins?[item.span] ?? item.span, left: left, width: pen - left, glyphs: run)
    }
  }

  /// In Unicode scalars from the start of the text.
  package var start: Int { range.lowerBound }

  /// Each place between characters, from left to right, with its distance from the line's left end.
  package var carets: [(offset: Int, x: Double)] {
    var found: [(offset: Int, x: Double)] = []
    var pen: Double = 0
    for item in visualOrder(of: text.items(in: range.lowerBound..<end)) {
      let first = item.range.lowerBound
      let width = text.width(of: item.range)
      let own: [(offset: Int, x: Double)] = (first...item.range.upperBound)
        .filter { text.startsCharacter[$0] }.map { ($0, text.width(of: first..<$0)) }
      found +=
        item.level % 2 == 0
        ? own.map { ($0, pen + $1) } : own.reversed().map { ($0, pen + width - $1) }
      pen += width
    }
    return found.isEmpty ? [(start, 0)] : found
  }

  /// Rule L2 of Unicode's bidirectional algorithm: from the deepest level up, reverse each stretch
  /// that is at least that deep.
  private func visualOrder(of items: [ShapedText.Item]) -> [ShapedText.Item] {
    var items = items
    for level in stride(from: items.map(\.level).max() ?? 0, to: 0, by: -1) {
      var start = 0
      while start < items.count {
        let end = items[start...].firstIndex { $0.level < level } ?? items.count
        items[start..<end].reverse()
        start = end + 1
      }
    }
    return items
  }
}
