import EaselCodecs
import EaselDrawing

/// A picture, and how many of its pixels make a point.
public final class UIImage: Hashable, Sendable {
  /// Whether an `Image` of this one is painted with the foreground style.
  public enum RenderingMode: Sendable {
    case automatic, alwaysOriginal, alwaysTemplate
  }

  /// Nil for the empty image.
  public let cgImage: CGImage?
  public let scale: CGFloat
  public let renderingMode: RenderingMode

  /// In points.
  public var size: CGSize {
    CGSize(
      width: CGFloat(cgImage?.width ?? 0) / scale, height: CGFloat(cgImage?.height ?? 0) / scale)
  }

  /// The empty image.
  public convenience init() { self.init(cgImage: nil, scale: 1) }

  init(cgImage: CGImage?, scale: CGFloat, renderingMode: RenderingMode = .automatic) {
    self.cgImage = cgImage
    self.scale = scale > 0 && scale.isFinite ? scale : 1
    self.renderingMode = renderingMode
  }

  /// A template of a symbol at the size of body text; nil for a name that Easel has no icon for.
  public convenience init?(systemName name: String) {
    guard Symbols.outline(named: name) != nil else { return nil }
    let symbol = SizedSymbol(name, in: EnvironmentValues())
    let pixels = CGImage(size: symbol.size, scale: 3) {
      $0.fill(symbol.outline, with: .color(RGBA(red: 0, green: 0, blue: 0)))
    }
    self.init(cgImage: pixels, scale: 3, renderingMode: .alwaysTemplate)
  }

  public func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
    UIImage(cgImage: cgImage, scale: scale, renderingMode: renderingMode)
  }

  public convenience init(cgImage: CGImage) { self.init(cgImage: cgImage, scale: 1) }

  /// Reads a PNG, JPEG, WebP or HEIC file's bytes. If they cannot be read, a warning says why.
  public convenience init?(data: Data) { self.init(data: data, scale: 1) }

  public convenience init?(data: Data, scale: CGFloat) {
    self.init(data: data, scale: scale, name: "an image")
  }

  /// Reads a PNG, JPEG, WebP or HEIC file. A name that ends in `@2x` or `@3x` gives the scale.
  public convenience init?(contentsOfFile path: String) {
    do {
      try self.init(
        data: Data(contentsOf: URL(filePath: path)), scale: Self.scale(ofFile: path),
        name: "the image \(path)")
    } catch {
      Diagnostics.warn("cannot read the image \(path): \(error.localizedDescription)")
      return nil
    }
  }

  private convenience init?(data: Data, scale: CGFloat, name: String) {
    do {
      self.init(
        cgImage: CGImage(try Photo(file: data)), scale: scale)
    } catch {
      Diagnostics.warn("cannot read \(name): \(error)")
      return nil
    }
  }

  /// A decoded copy with no more than `size` in pixels, which keeps nothing of the file. Nil, with a
  /// warning, if the file turns out to be damaged.
  public func preparingThumbnail(of size: CGSize) -> UIImage? {
    guard let source = cgImage?.source else { return nil }
    do { try (source as? Photo)?.decode(atLeast: size) } catch {
      Diagnostics.warn("cannot read an image: \(error)")
      return nil
    }
    return UIImage(
      cgImage: CGImage(DecodedImage(source.bitmap(atLeast: size))), scale: 1,
      renderingMode: renderingMode)
  }

  /// The image as a PNG file; nil for the empty image.
  public func pngData() -> Data? { encoded { try PNG.encode($0) } }

  /// The image as a JPEG file, on white; nil for the empty image. The quality is from 0 to 1.
  public func jpegData(compressionQuality: CGFloat) -> Data? {
    encoded { try $0.jpeg(quality: compressionQuality) }
  }

  private func encoded(_ encode: (Bitmap) throws -> Data) -> Data? {
    do { return try cgImage.map { try encode($0.bitmap) } } catch {
      Diagnostics.warn("cannot encode an image: \(error)")
      return nil
    }
  }

  public static func == (lhs: UIImage, rhs: UIImage) -> Bool { lhs === rhs }

  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
