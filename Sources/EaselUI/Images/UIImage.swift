import EaselCodecs
import EaselDrawing

/// A picture, and how many of its pixels make a point.
public final class UIImage: Hashable, Sendable {
  /// Nil for the empty image.
  public let cgImage: CGImage?
  public let scale: CGFloat

  /// In points.
  public var size: CGSize {
    CGSize(
      width: CGFloat(cgImage?.width ?? 0) / scale, height: CGFloat(cgImage?.height ?? 0) / scale)
  }

  /// The empty image.
  public init() { (cgImage, scale) = (nil, 1) }

  init(cgImage: CGImage, scale: CGFloat) {
    (self.cgImage, self.scale) = (cgImage, scale > 0 && scale.isFinite ? scale : 1)
  }

  public convenience init(cgImage: CGImage) { self.init(cgImage: cgImage, scale: 1) }

  /// Reads a PNG file's bytes. If they cannot be read, a warning says why.
  public convenience init?(data: Data) { self.init(data: data, scale: 1) }

  public convenience init?(data: Data, scale: CGFloat) {
    self.init(data: data, scale: scale, name: "an image")
  }

  /// Reads a PNG file. A name that ends in `@2x` or `@3x` gives the scale.
  public convenience init?(contentsOfFile path: String) {
    let url: URL = URL(filePath: path)
    let stem: String = url.deletingPathExtension().lastPathComponent
    do {
      try self.init(
        data: Data(contentsOf: url),
        scale: stem.hasSuffix("@3x") ? 3 : stem.hasSuffix("@2x") ? 2 : 1,
        name: "the image \(path)")
    } catch {
      Diagnostics.warn("cannot read the image \(path): \(error.localizedDescription)")
      return nil
    }
  }

  private convenience init?(data: Data, scale: CGFloat, name: String) {
    do {
      self.init(
        cgImage: CGImage(DecodedImage(try PNG.decode(data), originalData: data)), scale: scale)
    } catch {
      Diagnostics.warn("cannot read \(name): \(error)")
      return nil
    }
  }

  /// The image as a PNG file; nil for the empty image.
  public func pngData() -> Data? {
    do {
      return try cgImage.map { try PNG.encode($0.bitmap) }
    } catch {
      Diagnostics.warn("cannot write a PNG: \(error)")
      return nil
    }
  }

  public static func == (lhs: UIImage, rhs: UIImage) -> Bool { lhs === rhs }

  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
