import EaselCodecs
import EaselDrawing
import EaselRaster

/// The colour of one pixel, in sRGB and not premultiplied.
public struct Pixel: Hashable, Sendable, CustomStringConvertible {
  /// From 0 to 255.
  public var red: UInt8
  /// From 0 to 255.
  public var green: UInt8
  /// From 0 to 255.
  public var blue: UInt8
  /// From 0, for transparent, to 255.
  public var alpha: UInt8

  /// A pixel, which by default is opaque.
  public init(red: UInt8, green: UInt8, blue: UInt8, alpha: UInt8 = 255) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// The pixel that a colour paints.
  public init(_ color: Color, in colorScheme: ColorScheme = .light) {
    self.init(stored: color.rgba(in: colorScheme).pixel)
  }

  init(stored: UInt32) {
    let bytes = withUnsafeBytes(of: stored.straight.littleEndian, Array.init)
    self.init(red: bytes[0], green: bytes[1], blue: bytes[2], alpha: bytes[3])
  }

  public var description: String { String(format: "#%02X%02X%02X%02X", red, green, blue, alpha) }
}

extension ViewTester {
  /// The pixel that holds a point.
  public func pixel(at point: CGPoint) throws -> Pixel {
    let picture = try bitmap()
    let x = point.x * view.scale
    let y = point.y * view.scale
    guard 0..<CGFloat(picture.width) ~= x, 0..<CGFloat(picture.height) ~= y else {
      throw TesterError.outsidePicture(point)
    }
    return Pixel(stored: picture[Int(x), Int(y)])
  }

  /// What is shown now, as a PNG file.
  public func pngData() throws -> Data { try PNG.encode(bitmap()) }

  func bitmap() throws -> Bitmap {
    let drawing = try view.draw()
    if let shown, shown.drawing.size == drawing.size, shown.drawing.commands == drawing.commands {
      return shown.bitmap
    }
    let bitmap = try drawing.rasterized(scale: view.scale)
    shown = (drawing, bitmap)
    return bitmap
  }
}
