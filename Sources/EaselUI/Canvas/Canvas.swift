import EaselDrawing

/// A view that is drawn by a closure. It takes all it is offered, and clips to its frame.
///
///     Canvas { context, size in
///       context.stroke(Path(ellipseIn: CGRect(origin: .zero, size: size)), with: .color(.green))
///     }
public nonisolated struct Canvas<Symbols: View>: View, PrimitiveView {
  /// Views that the closure can draw, which it finds by their `tag`.
  public var symbols: Symbols
  public var renderer: (inout GraphicsContext, CGSize) -> Void
  /// A promise that the closure covers the whole frame. What it leaves uncovered is black.
  public var isOpaque: Bool
  public var colorMode: ColorRenderingMode
  /// A hint for screens, which changes no pixel.
  public var rendersAsynchronously: Bool

  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear,
    rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
  ) {
    (isOpaque, self.colorMode, self.rendersAsynchronously) = (
      opaque, colorMode, rendersAsynchronously
    )
    (self.renderer, self.symbols) = (renderer, symbols())
  }

  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear,
    rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) where Symbols == EmptyView {
    self.init(
      opaque: opaque, colorMode: colorMode, rendersAsynchronously: rendersAsynchronously,
      renderer: renderer
    ) {}
  }

  @MainActor public static func _makeNode() -> _ViewNode<Self> { CanvasNode() }
}

private final class CanvasNode<Symbols: View>: _ViewNode<Canvas<Symbols>> {
  private let symbols: _ViewNode<Symbols> = Symbols._makeNode()
  private let element: CanvasElement = CanvasElement()

  override func update(
    _ view: Canvas<Symbols>, in context: NodeContext, into elements: inout [Element]
  ) {
    element.symbols = []
    symbols.update(view.symbols, in: context, into: &element.symbols)
    (element.renderer, element.isOpaque, element.environment) = (
      view.renderer, view.isOpaque, context.environment
    )
    element.reset(traits: Element.Traits())
    elements.append(element)
  }
}

private final class CanvasElement: Element {
  var symbols: [Element] = []
  var renderer: (inout GraphicsContext, CGSize) -> Void = { _, _ in }
  var isOpaque: Bool = false
  var environment: EnvironmentValues = EnvironmentValues()

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    for symbol in symbols {
      symbol.place(Placement(proposal: .unspecified), from: .zero, in: space)
    }
  }

  override func paint(_ painter: Painter, grid: PixelGrid) {
    let frame: CGRect = grid.snap(frame)
    let bounds: Path = Path(CGRect(origin: .zero, size: frame.size))
    var painter: Painter = painter
    painter.concatenate(CGAffineTransform(translationX: frame.origin.x, y: frame.origin.y))
    if isOpaque { painter.fill(bounds, with: .color(RGBA(red: 0, green: 0, blue: 0))) }
    painter.group { painter in
      var context: GraphicsContext = GraphicsContext(
        painter: painter, symbols: symbols, environment: environment)
      context.clip(to: bounds)
      renderer(&context, frame.size)
    }
  }
}
