import EaselDrawing

extension GraphicsContext {
  /// An image that is ready to draw, and whose size is known.
  public struct ResolvedImage {
    fileprivate let leaf: ImageLeaf

    /// What a symbol or a template is painted with; nil is the foreground style.
    public var shading: Shading?

    public var size: CGSize { leaf.naturalSize }

    /// The distance from the image's top to the line that it stands on.
    public var baseline: CGFloat { leaf.baseline }
  }

  public func resolve(_ image: Image) -> ResolvedImage {
    ResolvedImage(leaf: image.resolved(in: environment))
  }

  /// Stretches the image over `rect`.
  public func draw(_ image: ResolvedImage, in rect: CGRect, style: FillStyle = FillStyle()) {
    let leaf =
      style.isAntialiased
      ? image.leaf
      : ImageLeaf(image: image.leaf.image.antialiased(false), content: image.leaf.content)
    leaf.paint(
      painter, in: rect.standardized,
      tint: (image.shading ?? .foreground).paint(for: Path(rect), in: environment))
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
