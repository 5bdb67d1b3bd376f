internal import CEaselText
import EaselCodecs
import EaselDrawing
import EaselGeometry
import Synchronization

/// One face of a font file, at no particular size. Lengths are in ems, with y down.
package final class Typeface: GlyphSource, @unchecked Sendable {
  package let file: (path: String, index: Int)
  package let identity: String
  let isItalic: Bool
  let metrics: EaselFontMetrics
  private let font: OpaquePointer
  private let outlines: Mutex<[UInt32: Path]> = Mutex([:])
  private let pictures: Mutex<[UInt32: ImagePattern?]> = Mutex([:])
  private let paints: Mutex<[UInt32: GlyphPaint?]> = Mutex([:])
  private let shapings: Mutex<ShapingCache> = Mutex(ShapingCache())
  private let meanAdvances: Mutex<[CharacterClass: Double]> = Mutex([:])

  /// - Parameters:
  ///   - index: That of a ``FaceDescription``.
  ///   - weight: For the axis of a variable font.
  ///   - mayChange: Whether the file may be written to while the face is in use.
  init?(path: String, index: Int, weight: Int?, isItalic: Bool, mayChange: Bool) {
    var metrics = EaselFontMetrics()
    guard let font = easelOpenFont(path, Int32(index), Int32(weight ?? 0), mayChange, &metrics)
    else { return nil }
    file = (path, index & 0xFFFF)
    identity = "\(index) \(weight ?? 0) \(path)"
    self.isItalic = isItalic
    self.metrics = metrics
    self.font = font
  }

  deinit { easelCloseFont(font) }

  package var postScriptName: String {
    var name = [UInt8](repeating: 0, count: 128)
    let length = easelReadFontName(font, &name, UInt32(name.count))
    return String(decoding: name.prefix(Int(length)), as: UTF8.self)
  }

  package func advance(ofGlyph glyph: UInt32) -> Double { easelGlyphAdvance(font, glyph) }

  func has(_ scalar: Unicode.Scalar) -> Bool { easelFontHas(font, scalar.value) }

  /// The glyphs for `range`, from left to right. The rest of `text` is context.
  func shape(
    _ range: Range<Int>, of text: [UInt32], rightToLeft: Bool, features: String,
    language: String = ""
  )
    -> [EaselGlyph]
  {
    let request = ShapingCache.Request(
      text: text, range: range, rightToLeft: rightToLeft, features: features, language: language)
    if let known = shapings.withLock({ $0[request] }) { return known }
    var count = 0
    let start = easelShape(
      font, text, text.count, range.lowerBound, range.count, rightToLeft, features, language,
      &count)
    defer { free(start) }
    let glyphs = Array(UnsafeBufferPointer(start: start, count: count))
    shapings.withLock { $0.insert(glyphs, for: request) }
    return glyphs
  }

  func advance(of scalar: Unicode.Scalar) -> Double {
    shape(0..<1, of: [scalar.value], rightToLeft: false, features: "").first?.advance ?? 0
  }

  func meanAdvance(of kind: CharacterClass) -> Double {
    meanAdvances.withLock { known in
      if let mean = known[kind] { return mean }
      let sample = kind.sample.unicodeScalars
      let mean = sample.map(advance).reduce(0, +) / Double(sample.count)
      known[kind] = mean
      return mean
    }
  }

  package func outline(of glyph: UInt32) -> Path {
    outlines.withLock { known in
      if let path = known[glyph] { return path }
      var path = Path()
      withUnsafeMutablePointer(to: &path) { easelTraceGlyph(font, glyph, Self.pen, $0) }
      known[glyph] = path
      return path
    }
  }

  package func picture(of glyph: UInt32) -> ImagePattern? {
    guard metrics.hasColor else { return nil }
    return pictures.withLock { known in
      if let picture = known[glyph] { return picture }
      var length = 0
      var box: [Double] = [0, 0, 0, 0]
      let picture = easelCopyGlyphPNG(font, glyph, &length, &box)
        .flatMap {
          try? Photo(file: Data(bytesNoCopy: $0, count: length, deallocator: .free))
        }
        .map { ImagePattern($0, in: CGRect(x: box[0], y: box[1], width: box[2], height: box[3])) }
      known[glyph] = .some(picture)
      return picture
    }
  }

  package func paint(of glyph: UInt32) -> GlyphPaint? {
    guard metrics.hasColor else { return nil }
    return paints.withLock { known in
      if let paint = known[glyph] { return paint }
      let paint = GlyphPaintReader.read(glyph, of: self, font: font)
      known[glyph] = .some(paint)
      return paint
    }
  }

  private static let pen: EaselPen = { context, verb, numbers in
    let path = context.assumingMemoryBound(to: Path.self)
    let a = Point(numbers[0], numbers[1])
    let b = Point(numbers[2], numbers[3])
    let c = Point(numbers[4], numbers[5])
    switch Unicode.Scalar(UInt8(verb)) {
    case "M": path.pointee.move(a)
    case "L": path.pointee.line(a)
    case "Q": path.pointee.quadratic(a, b)
    case "C": path.pointee.cubic(a, b, c)
    default: path.pointee.closeSubpath()
    }
  }
}
