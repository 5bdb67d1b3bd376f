import EaselDrawing

/// A view that is drawn by a closure. It takes all it is offered, and clips to its frame.
///
///     Canvas { context, size in
///       context.stroke(Path(ellipseIn: CGRect(origin: .zero, size: size)), with: .color(.green))
///     }
public nonisolated struct Canvas<Symbols: View>: View, LeafView {
  public var renderer: (inout GraphicsContext, CGSize) -> Void
  /// A promise that the closure covers the whole frame. What it leaves uncovered is black.
  public var isOpaque: Bool
  /// A hint for screens, which changes no pixel.
  public var rendersAsynchronously: Bool

  public init(
    opaque: Bool = false, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) where Symbols == EmptyView {
    (isOpaque, self.rendersAsynchronously, self.renderer) = (
      opaque, rendersAsynchronously, renderer
    )
  }

  func size(for proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  func paint(_ painter: Painter, size: CGSize, environment: EnvironmentValues) {
    let frame: Path = Path(CGRect(origin: .zero, size: size))
    if isOpaque { painter.fill(frame, with: .color(RGBA(red: 0, green: 0, blue: 0))) }
    var context: GraphicsContext = GraphicsContext(painter: painter, environment: environment)
    context.clip(to: frame)
    renderer(&context, size)
  }
}
