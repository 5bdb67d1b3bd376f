import EaselDrawing

/// A view with no children, which sizes and paints itself.
nonisolated protocol LeafView: PrimitiveView {
  func size(for proposal: ProposedViewSize) -> CGSize

  func paint(_ painter: Painter, in frame: LeafFrame, environment: EnvironmentValues)

  var traits: Element.Traits { get }

  /// Asked only if ``traits`` says that the view defines guides.
  func guide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat?
}

/// Where a leaf paints.
struct LeafFrame {
  /// At the painter's origin, on whole pixels.
  let bounds: CGRect
  /// What the leaf was offered when it was placed.
  let proposal: ProposedViewSize
}

extension LeafView {
  var traits: Element.Traits { Element.Traits() }

  func guide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? { nil }

  @MainActor public static func _makeNode() -> _ViewNode<Self> { LeafNode() }
}

private final class LeafNode<Leaf: LeafView>: _ViewNode<Leaf> {
  private let element: LeafElement<Leaf> = LeafElement()

  override func update(_ view: Leaf, in context: NodeContext, into elements: inout [Element]) {
    element.contents = (view, context.environment)
    element.reset(traits: view.traits)
    elements.append(element)
  }
}

private final class LeafElement<Leaf: LeafView>: Element {
  var contents: (view: Leaf, environment: EnvironmentValues)?

  private var proposal: ProposedViewSize = .unspecified

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    self.proposal = proposal
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    contents?.view.size(for: proposal) ?? .zero
  }

  override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
    contents?.view.guide(key, for: proposal)
  }

  override func paint(_ painter: Painter, grid: PixelGrid) {
    guard let (view, environment) = contents else { return }
    let frame: CGRect = grid.snap(frame)
    var painter: Painter = painter
    painter.concatenate(CGAffineTransform(translationX: frame.origin.x, y: frame.origin.y))
    view.paint(
      painter, in: LeafFrame(bounds: CGRect(origin: .zero, size: frame.size), proposal: proposal),
      environment: environment)
  }
}
