import EaselDrawing

/// A view of a picture. It keeps the picture's own size unless it is made ``resizable()``.
public nonisolated struct Image: View, LeafView, Equatable, Sendable {
  private let picture: UIImage
  private var isResizable: Bool = false

  public init(uiImage: UIImage) { picture = uiImage }

  /// - Parameter scale: The image's pixels to the point.
  public init(decorative cgImage: CGImage, scale: CGFloat) {
    picture = UIImage(cgImage: cgImage, scale: scale)
  }

  /// The image, stretched to whatever size it is offered.
  public func resizable() -> Image {
    var image: Image = self
    image.isResizable = true
    return image
  }

  var naturalSize: CGSize { picture.size }

  func size(for proposal: ProposedViewSize) -> CGSize {
    isResizable ? proposal.replacingUnspecifiedDimensions(by: naturalSize) : naturalSize
  }

  func paint(_ painter: Painter, size: CGSize, environment: EnvironmentValues) {
    paint(painter, in: CGRect(origin: .zero, size: size), antialiased: true)
  }

  func paint(_ painter: Painter, in rect: CGRect, antialiased: Bool) {
    if let source = picture.cgImage?.source {
      painter.draw(source, in: rect, antialiased: antialiased)
    }
  }
}
