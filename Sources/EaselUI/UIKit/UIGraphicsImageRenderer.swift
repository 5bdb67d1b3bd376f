import EaselDrawing

/// Makes an image of what a closure draws.
public final class UIGraphicsImageRenderer {
  public let format: UIGraphicsImageRendererFormat
  private let bounds: CGRect

  public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
    (self.bounds, self.format) = (bounds, format)
  }

  public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
    self.init(bounds: CGRect(origin: .zero, size: size), format: format)
  }

  /// If the size is empty or past the limit, the image is empty and a warning says why.
  public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let pixels: CGImage? = CGImage(size: bounds.size, scale: format.scale) { painter in
      var painter: Painter = painter
      if format.opaque {
        painter.fill(
          Path(CGRect(x: 0, y: 0, width: bounds.width + 1, height: bounds.height + 1)),
          with: .color(RGBA(red: 0, green: 0, blue: 0)))
      }
      painter.concatenate(CGAffineTransform(translationX: -bounds.minX, y: -bounds.minY))
      let context: UIGraphicsImageRendererContext = UIGraphicsImageRendererContext(painter: painter)
      UIGraphicsImageRendererContext.$current.withValue(context) { actions(context) }
    }
    return UIImage(cgImage: pixels, scale: format.scale)
  }

  public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
    image(actions: actions).pngData() ?? Data()
  }
}

public final class UIGraphicsImageRendererFormat {
  /// That of a recent phone.
  static let defaultScale: CGFloat = 3

  /// Pixels to the point.
  public var scale: CGFloat = defaultScale
  /// Whether the ground is black in place of transparent.
  public var opaque: Bool = false

  public init() {}

  public static func `default`() -> UIGraphicsImageRendererFormat {
    UIGraphicsImageRendererFormat()
  }
  public static func preferred() -> UIGraphicsImageRendererFormat {
    UIGraphicsImageRendererFormat()
  }
}

/// The image that a renderer is making. It is for use only inside the renderer's closure.
public final class UIGraphicsImageRendererContext: @unchecked Sendable {
  @TaskLocal static var current: UIGraphicsImageRendererContext?

  let painter: Painter

  fileprivate init(painter: Painter) { self.painter = painter }
}

extension UIImage {
  /// Draws the image over `rect` of the image that is being made.
  public func draw(in rect: CGRect) {
    guard let context = UIGraphicsImageRendererContext.current else {
      return Diagnostics.warn(
        "an image can be drawn only inside the closure of a UIGraphicsImageRenderer")
    }
    if let cgImage { context.painter.draw(ImagePattern(cgImage.source, in: rect)) }
  }

  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }
}
