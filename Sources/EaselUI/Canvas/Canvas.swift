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
    isOpaque = opaque
    self.colorMode = colorMode
    self.rendersAsynchronously = rendersAsynchronously
    self.renderer = renderer
    self.symbols = symbols()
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
  private var element: CanvasElement?

  override func update(
    _ view: Canvas<Symbols>, in context: NodeContext, into elements: inout [Element]
  ) {
    var members: [Element] = []
    var inner = context
    inner.environment.marksIdentifiers = true
    view.colorMode.warnIfLinear()
    symbols.update(view.symbols, in: inner, into: &members)
    let contents = CanvasElement.Contents(
      symbols: members.map(Member.init), renderer: view.renderer, isOpaque: view.isOpaque,
      environment: context.environment)
    let element =
      element ?? CanvasElement(contents, scope: Scope(parent: context.scope, graph: context.graph))
    self.element = element
    element.update(contents)
    elements.append(element)
  }
}

private final class CanvasElement: Element {
  struct Contents {
    let symbols: [Member]
    let renderer: (inout GraphicsContext, CGSize) -> Void
    let isOpaque: Bool
    let environment: EnvironmentValues
  }

  private var contents: Contents
  /// For what the renderer reads.
  private let scope: Scope
  private var marks: LocalPainting?

  init(_ contents: Contents, scope: Scope) {
    self.contents = contents
    self.scope = scope
  }

  func update(_ contents: Contents) {
    guard scope.isStale || !areSame(contents, self.contents) else { return }
    self.contents = contents
    marks = nil
    reset(traits: Traits())
  }

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    for symbol in contents.symbols {
      if symbol.element.isMoving { marks = nil }
      symbol.element.place(Placement(proposal: .unspecified), from: .zero, in: space)
      if symbol.element.isMoving { isMoving = true }
    }
  }

  override func paint(_ painter: Painter, grid: PixelGrid) {
    let frame = grid.snap(shownFrame)
    let bounds = Path(CGRect(origin: .zero, size: frame.size))
    var painter = painter
    painter.concatenate(CGAffineTransform(translationX: frame.origin.x, y: frame.origin.y))
    if contents.isOpaque { painter.fill(bounds, with: .color(RGBA(red: 0, green: 0, blue: 0))) }
    painter.group { painter in
      LocalPainting.paint(self, size: frame.size, with: painter, keptIn: &marks) { painter in
        var context = GraphicsContext(
          painter: painter, symbols: contents.symbols, environment: contents.environment)
        context.clip(to: bounds)
        scope.evaluate { contents.renderer(&context, frame.size) }
      }
    }
  }

  override func isHit(at point: CGPoint, by test: inout HitTest) -> Bool {
    shownFrame.contains(point)
  }
}
