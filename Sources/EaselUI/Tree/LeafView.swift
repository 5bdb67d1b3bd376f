import EaselDrawing

/// A view with no children, which sizes and paints itself.
nonisolated protocol LeafView: PrimitiveView {
  func size(for proposal: ProposedViewSize) -> CGSize

  /// Paints the rectangle of `size` at the painter's origin.
  func paint(_ painter: Painter, size: CGSize, environment: EnvironmentValues)
}

extension LeafView {
  @MainActor public static func _makeNode() -> _ViewNode<Self> { LeafNode() }
}

private final class LeafNode<Leaf: LeafView>: _ViewNode<Leaf> {
  private let element: LeafElement<Leaf> = LeafElement()

  override func update(_ view: Leaf, in context: NodeContext, into elements: inout [Element]) {
    element.contents = (view, context.environment)
    element.reset(traits: Element.Traits())
    elements.append(element)
  }
}

private final class LeafElement<Leaf: LeafView>: Element {
  var contents: (view: Leaf, environment: EnvironmentValues)?

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    contents?.view.size(for: proposal) ?? .zero
  }

  override func paint(_ painter: Painter, grid: PixelGrid) {
    guard let (view, environment) = contents else { return }
    let frame: CGRect = grid.snap(frame)
    var painter: Painter = painter
    painter.concatenate(CGAffineTransform(translationX: frame.origin.x, y: frame.origin.y))
    view.paint(painter, size: frame.size, environment: environment)
  }
}
