import EaselDrawing

/// The source of `Image(size:renderer:)`: a closure that draws in the environment of the image.
package final class DrawnImage: Equatable, @unchecked Sendable {
  private let size: CGSize
  private let isOpaque: Bool
  private let renderer: (inout GraphicsContext) -> Void
  private let lock: NSRecursiveLock = NSRecursiveLock()
  private var last: (environment: EnvironmentValues, image: RasterImage)?

  init(size: CGSize, isOpaque: Bool, renderer: @escaping (inout GraphicsContext) -> Void) {
    self.size = size
    self.isOpaque = isOpaque
    self.renderer = renderer
  }

  /// At three pixels to the point. It is drawn again only when the environment changes.
  package func image(in environment: EnvironmentValues) -> RasterImage {
    lock.lock()
    defer { lock.unlock() }
    if let last, last.environment.isIdentical(to: environment) { return last.image }
    var own = environment
    own.displayScale = RasterImage.defaultScale
    let bounds = Path(CGRect(origin: .zero, size: size))
    let pixels = CGImage(size: size, scale: own.displayScale) { painter in
      var context = GraphicsContext(painter: painter, symbols: [], environment: own)
      context.clip(to: bounds)
      if isOpaque { context.fill(bounds, with: .color(.black)) }
      renderer(&context)
    }
    let image = RasterImage(cgImage: pixels, scale: own.displayScale)
    last = (environment, image)
    return image
  }

  package static func == (lhs: DrawnImage, rhs: DrawnImage) -> Bool { lhs === rhs }
}
