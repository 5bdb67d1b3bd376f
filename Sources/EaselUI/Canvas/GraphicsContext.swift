import EaselDrawing

/// The means of drawing in a ``Canvas``.
///
/// Copies of a context draw on the same canvas, and each has its own transform, opacity and clip.
/// So to change those for a while, change a copy.
public struct GraphicsContext {
  private(set) var painter: Painter
  /// What the views around the canvas contribute.
  private let inherited: (transform: CGAffineTransform, opacity: Double)
  /// In the canvas's coordinates.
  private var clipBounds: CGRect = .infinite

  public let environment: EnvironmentValues

  /// Multiplies the opacity of each thing that is drawn from now on.
  public var opacity: Double = 1 {
    didSet { painter.opacity = inherited.opacity * opacity.clamped(to: 0...1) }
  }

  /// From the coordinates of what is drawn to those of the canvas.
  public var transform: CGAffineTransform = .identity {
    didSet { painter.transform = transform.concatenating(inherited.transform) }
  }

  init(painter: Painter, environment: EnvironmentValues) {
    (self.painter, self.environment) = (painter, environment)
    inherited = (painter.transform, painter.opacity)
  }

  public mutating func concatenate(_ matrix: CGAffineTransform) {
    transform = matrix.concatenating(transform)
  }

  public mutating func translateBy(x: CGFloat, y: CGFloat) {
    transform = transform.translatedBy(x: x, y: y)
  }

  public mutating func scaleBy(x: CGFloat, y: CGFloat) {
    transform = transform.scaledBy(x: x, y: y)
  }

  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }

  /// Keeps what is drawn from now on inside `path`, as well as inside earlier clips.
  public mutating func clip(to path: Path, style: FillStyle = FillStyle()) {
    painter.clip(to: path, style: style)
    clipBounds = clipBounds.intersection(path.boundingRect.applying(transform))
  }

  /// A rectangle, in the current coordinates, outside which nothing drawn would show.
  public var clipBoundingRect: CGRect { clipBounds.applying(transform.inverted()) }

  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
    painter.fill(path, with: shading.paint(for: path, in: environment), style: style)
  }

  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    painter.stroke(path, with: shading.paint(for: path, in: environment), style: style)
  }

  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }
}
