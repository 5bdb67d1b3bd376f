import EaselDrawing
import EaselUI

extension PDFSurface {
  mutating func draw(_ run: GlyphRun, transform: CGAffineTransform, paint: VectorPaint) {
    // A font of pictures has no outlines to embed.
    guard let first = run.glyphs.first, run.size > 1e-3,
      run.glyphs.allSatisfy({ run.font.picture(of: $0.id) == nil })
    else { return }
    let toPage = transform.concatenating(flip)
    // In text space the unit is the font's size, and y is up.
    let matrix = run.transform(of: first).scaledBy(x: 1, y: -1)
    guard let toText = matrix.inverse else { return }
    // A run of spaces has no ink, but is part of the text.
    let origin = Box(low: first.position, high: first.position).expanded(by: 1)
    painting(run.bounds.union(origin).applying(toPage), with: paint, isStroke: false) { surface in
      let font = surface.content.name(.font, for: surface.encoder.id(of: run.font))
      surface.content.add("BT \(font) 1 Tf \(PDFSyntax.matrix(matrix.concatenating(toPage))) Tm")
      surface.content.add(surface.operators(showing: run, toText: toText) + "ET")
    }
  }

  private func operators(showing run: GlyphRun, toText: CGAffineTransform) -> String {
    var line = GlyphLine()
    let font = encoder.index(of: run.font)
    for (glyphs, text) in run.clusters {
      var isFoundByLookup = true
      for glyph in glyphs {
        let id = UInt16(truncatingIfNeeded: glyph.id)
        let isFound = encoder.add(
          glyph: id, of: run.font, at: font, text: glyphs.count == 1 ? text : "")
        isFoundByLookup = isFoundByLookup && isFound
      }
      if !isFoundByLookup { line.add("/Span<</ActualText<feff\(PDFSyntax.codes(of: text))>>>BDC") }
      for glyph in glyphs {
        line.show(
          UInt16(truncatingIfNeeded: glyph.id), at: toText.apply(to: glyph.position),
          width: PDFFont.Glyph.width(of: glyph.id, in: run.font))
      }
      if !isFoundByLookup { line.add("EMC") }
    }
    return line.finish()
  }
}

/// The operators that put glyphs at their places in text space.
private struct GlyphLine {
  private var bytes: [UInt8] = []
  /// Whether the array of a `TJ` has been begun.
  private var isInArray: Bool = false
  /// Both in thousandths of the font's size.
  private var pen: Double = 0
  private var rise: Double = 0

  mutating func show(_ code: UInt16, at place: Point, width: Int) {
    setRise((1000 * place.y).rounded())
    let adjustment = (10 * (pen - 1000 * place.x)).rounded() / 10
    if !isInArray { bytes.append(UInt8(ascii: "[")) }
    isInArray = true
    if adjustment != 0 { PDFSyntax.append(adjustment, decimals: 3, to: &bytes) }
    bytes.append(UInt8(ascii: "<"))
    PDFSyntax.append(code: code, to: &bytes)
    bytes.append(UInt8(ascii: ">"))
    pen += Double(width) - adjustment
  }

  mutating func add(_ other: String) {
    bytes += ((isInArray ? "]TJ " : "") + other + " ").utf8
    isInArray = false
  }

  mutating func finish() -> String {
    setRise(0)
    add("")
    return String(decoding: bytes, as: UTF8.self)
  }

  private mutating func setRise(_ new: Double) {
    if new != rise { add("\(PDFSyntax.number(new / 1000)) Ts") }
    rise = new
  }
}

extension GlyphRun {
  /// From left to right, the glyphs that together stand for a piece of the text.
  fileprivate var clusters: [(glyphs: ArraySlice<Glyph>, text: String)] {
    let scalars = Array(text.unicodeScalars)
    var isStart = Array(repeating: false, count: scalars.count + 1)
    for glyph in glyphs { isStart[min(glyph.cluster, scalars.count)] = true }
    let firstCluster = glyphs.lazy.map(\.cluster).min()
    var result: [(glyphs: ArraySlice<Glyph>, text: String)] = []
    result.reserveCapacity(glyphs.count)
    var rest = glyphs[...]
    while let first = rest.first {
      let own = min(first.cluster, scalars.count)
      let start = first.cluster == firstCluster ? 0 : own
      let end = isStart[(own + 1)...].firstIndex(of: true) ?? scalars.count
      let members = rest.prefix { $0.cluster == first.cluster }
      let text =
        end == start + 1
        ? String(scalars[start]) : String(String.UnicodeScalarView(scalars[start..<end]))
      result.append((members, text))
      rest = rest.dropFirst(members.count)
    }
    return result
  }
}
