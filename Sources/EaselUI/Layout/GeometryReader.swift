/// A view that takes all it is offered, and makes its content knowing its own size and place.
///
/// The content is put at its top left corner.
public nonisolated struct GeometryReader<Content: View>: View, PrimitiveView {
  public var content: (GeometryProxy) -> Content

  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { self.content = content }

  @MainActor public static func _makeNode() -> _ViewNode<Self> { GeometryNode() }
}

/// The size and place of a ``GeometryReader``.
public struct GeometryProxy {
  let layoutFrame: CGRect
  let space: Space
  var watch: SpaceWatch?

  public var size: CGSize { layoutFrame.size }

  /// Always zero: a picture has no notch or status bar, and navigation bars are not reported.
  public var safeAreaInsets: EdgeInsets { EdgeInsets() }

  /// The reader's frame. A name that no view around it has gives the global frame.
  public func frame(in coordinateSpace: some CoordinateSpaceProtocol) -> CGRect {
    frame(in: coordinateSpace.coordinateSpace)
  }

  @_disfavoredOverload
  public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
    if coordinateSpace.isLocal { return CGRect(origin: .zero, size: size) }
    watch?.begin()
    guard case .named(let name) = coordinateSpace, let named = space.named(name) else {
      return layoutFrame.applying(space.toGlobal)
    }
    let origin = named.step.frame.origin
    return layoutFrame.applying(
      space.toGlobal.concatenating(named.toGlobal.translatedBy(x: origin.x, y: origin.y).inverted())
    )
  }

  /// The bounds of a named view around the reader, in the reader's coordinates.
  public func bounds(of coordinateSpace: NamedCoordinateSpace) -> CGRect? {
    guard let named = space.named(coordinateSpace.name) else { return nil }
    let own = frame(in: coordinateSpace)
    return CGRect(origin: CGPoint(x: -own.minX, y: -own.minY), size: named.step.frame.size)
  }
}

/// Has a reader's content made again when the reader moves, once that content has asked where it is.
final class SpaceWatch {
  fileprivate weak var element: Element?
  fileprivate weak var scope: Scope?
  private var seen: CGRect?

  private var current: CGRect? {
    element.map { $0.frame.applying($0.space?.toGlobal ?? .identity) }
  }

  fileprivate func begin() {
    if seen == nil { element?.space?.graph.spaceWatches.append(self) }
    seen = current
  }

  fileprivate var hasMoved: Bool { seen != nil && !areSame(seen, current) }

  /// False once there is nothing to watch.
  func check() -> Bool {
    if hasMoved {
      seen = current
      scope?.markStale()
    }
    return element != nil
  }
}

private final class GeometryNode<Content: View>: _ViewNode<GeometryReader<Content>> {
  private var element: GeometryElement<Content>?

  override func update(
    _ view: GeometryReader<Content>, in context: NodeContext, into elements: inout [Element]
  ) {
    let element = element ?? GeometryElement(view, in: context)
    self.element = element
    element.update(view, in: context)
    elements.append(element)
  }
}

/// Its content is made while it is being placed.
private final class GeometryElement<Content: View>: Element {
  private let node: _ViewNode<Content>
  private let watch: SpaceWatch = SpaceWatch()
  private var reader: GeometryReader<Content>
  private var context: NodeContext
  private var made: (view: Content, size: CGSize)?
  private var container: ContainerElement<CornerLayout>?

  @MainActor init(_ reader: GeometryReader<Content>, in outer: NodeContext) {
    node = Content._makeNode()
    self.reader = reader
    context = outer
    context.scope = Scope(parent: outer.scope, graph: outer.graph)
    super.init()
    watch.element = self
    watch.scope = context.scope
  }

  @MainActor func update(_ reader: GeometryReader<Content>, in outer: NodeContext) {
    var environment = outer.environment
    environment.stackAxis = nil
    if context.graph.evaluatesAll || !areSame(reader, self.reader) { made = nil }
    guard
      made == nil || context.scope.needsVisit || !environment.isIdentical(to: context.environment)
    else { return }
    self.reader = reader
    context.environment = environment
    reset(traits: Traits())
  }

  override var children: [Element] { container.map { [$0] } ?? [] }

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    context.scope.needsVisit = false
    if made?.size != frame.size || context.scope.isStale || watch.hasMoved {
      let proxy = GeometryProxy(layoutFrame: frame, space: space, watch: watch)
      made = (context.scope.evaluate { reader.content(proxy) }, frame.size)
    }
    var members: [Element] = []
    if let made { node.update(made.view, in: context, into: &members) }
    place(
      ContainerElement.update(&container, layout: CornerLayout(), members: members, in: context),
      at: Placement(proposal: ProposedViewSize(frame.size)), in: space)
  }
}

/// Takes all that it is offered, and puts each view at its top left corner.
private struct CornerLayout: Layout {
  static var layoutProperties: LayoutProperties { LayoutProperties(builtInStack: nil) }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    for subview in subviews { subview.place(at: bounds.origin, proposal: proposal) }
  }
}
