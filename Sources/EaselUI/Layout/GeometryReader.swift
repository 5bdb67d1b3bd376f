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

  public var size: CGSize { layoutFrame.size }

  /// Always zero: a picture has no notch or status bar.
  public var safeAreaInsets: EdgeInsets { EdgeInsets() }

  /// The reader's frame. A name that no view around it has gives the global frame.
  public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
    var transform: CGAffineTransform = space.toGlobal
    switch coordinateSpace {
    case .local: return CGRect(origin: .zero, size: size)
    case .global: break
    case .named(let name):
      if let ancestor = space.named[name] {
        transform = transform.concatenating(ancestor.toGlobal.inverted())
      }
    }
    return layoutFrame.applying(transform)
  }
}

private final class GeometryNode<Content: View>: _ViewNode<GeometryReader<Content>> {
  private let content: _ViewNode<Content> = Content._makeNode()
  private let element: GeometryElement = GeometryElement()

  override func update(
    _ view: GeometryReader<Content>, in context: NodeContext, into elements: inout [Element]
  ) {
    var context: NodeContext = context
    context.environment.stackAxis = nil
    element.isMirrored = context.environment.isRightToLeft
    element.makeChildren = { [content, context] proxy in
      var children: [Element] = []
      content.update(view.content(proxy), in: context, into: &children)
      return children
    }
    element.reset(traits: Element.Traits())
    elements.append(element)
  }
}

private final class GeometryElement: Element {
  var makeChildren: @MainActor (GeometryProxy) -> [Element] = { _ in [] }
  private var made: [Element] = []

  override var children: [Element] { made }

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    made = makeChildren(GeometryProxy(layoutFrame: frame, space: space))
    for child in made {
      place(child, at: Placement(proposal: ProposedViewSize(frame.size)), in: space)
    }
  }
}
