import EaselDrawing

/// An image, repeated from the top left corner of the frame.
public struct ImagePaint: ShapeStyle {
  public var image: Image
  /// The part of the image to repeat, in fractions of its size.
  public var sourceRect: CGRect
  public var scale: CGFloat

  public init(
    image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
  ) {
    self.image = image
    self.sourceRect = sourceRect
    self.scale = scale
  }

  public func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    let leaf = image.resolved(in: environment)
    let size = leaf.naturalSize
    guard let whole = pixels(of: leaf, in: environment),
      let part = whole.cropping(
        to: sourceRect.applying(
          CGAffineTransform(scaleX: CGFloat(whole.width), y: CGFloat(whole.height))))
    else { return _Paint(.color(.clear)) }
    let tile = CGSize(
      width: size.width * scale * CGFloat(part.width) / CGFloat(whole.width),
      height: size.height * scale * CGFloat(part.height) / CGFloat(whole.height))
    return _Paint(
      .tiles(
        ImagePattern(
          part.source, in: CGRect(origin: frame.origin, size: tile), isSmooth: image.isSmooth),
        opacity: 1))
  }

  /// A symbol or a template has no pixels until it is painted.
  private func pixels(of leaf: ImageLeaf, in environment: EnvironmentValues) -> CGImage? {
    if case .picture(let picture, false) = leaf.content { return picture.cgImage }
    let frame = CGRect(origin: .zero, size: leaf.naturalSize)
    var outer = environment
    // This paint may itself be the foreground.
    outer.foreground = nil
    return CGImage(size: frame.size, scale: environment.displayScale * scale) {
      leaf.paint($0, in: frame, tint: ForegroundStyle().paint(over: frame, in: outer))
    }
  }
}

extension ShapeStyle where Self == ImagePaint {
  public static func image(
    _ image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
  ) -> ImagePaint {
    ImagePaint(image: image, sourceRect: sourceRect, scale: scale)
  }
}
