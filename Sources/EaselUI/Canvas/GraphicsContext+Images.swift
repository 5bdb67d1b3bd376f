import EaselDrawing

extension GraphicsContext {
  /// An image that is ready to draw, and whose size is known.
  public struct ResolvedImage {
    fileprivate let image: Image

    public var size: CGSize { image.naturalSize }

    /// The distance from the image's top to the line that it stands on.
    public var baseline: CGFloat { size.height }
  }

  public func resolve(_ image: Image) -> ResolvedImage { ResolvedImage(image: image) }

  /// Stretches the image over `rect`.
  public func draw(_ image: ResolvedImage, in rect: CGRect, style: FillStyle = FillStyle()) {
    image.image.paint(painter, in: rect, antialiased: style.isAntialiased)
  }

  /// Draws the image at its own size, with its `anchor` at `point`.
  public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(image, in: CGRect(origin: anchor.origin(of: image.size, at: point), size: image.size))
  }

  public func draw(_ image: Image, in rect: CGRect, style: FillStyle = FillStyle()) {
    draw(resolve(image), in: rect, style: style)
  }

  public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(image), at: point, anchor: anchor)
  }
}
