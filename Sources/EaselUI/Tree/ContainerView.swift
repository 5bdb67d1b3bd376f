/// A view that arranges its content with a ``Layout``.
nonisolated protocol ContainerView: PrimitiveView {
  associatedtype Arrangement: Layout
  associatedtype Content: View

  var layout: Arrangement { get }
  var content: Content { get }
}

extension ContainerView {
  @MainActor public static func _makeNode() -> _ViewNode<Self> { ContainerNode() }
}

private final class ContainerNode<Container: ContainerView>: _ViewNode<Container> {
  private let content: _ViewNode<Container.Content> = Container.Content._makeNode()
  private var element: ContainerElement<Container.Arrangement>?

  override func update(_ view: Container, in context: NodeContext, into elements: inout [Element]) {
    var context: NodeContext = context
    context.environment.stackAxis = Container.Arrangement.layoutProperties.stackOrientation
    var children: [Element] = []
    content.update(view.content, in: context, into: &children)
    element?.update(view.layout, children: children)
    let element: ContainerElement<Container.Arrangement> =
      element ?? ContainerElement(view.layout, children: children)
    self.element = element
    element.isMirrored = context.environment.isRightToLeft
    elements.append(element)
  }
}

final class ContainerElement<Arrangement: Layout>: Element {
  private var layout: Arrangement
  private var subviews: LayoutSubviews
  private var cache: Arrangement.Cache
  /// Kept only for the sake of guides, which need the children's places before the final one.
  private var trialPlacements: ProposalCache<[Placement]> = ProposalCache()

  init(_ layout: Arrangement, children: [Element]) {
    (self.layout, subviews) = (layout, LayoutSubviews(children))
    cache = layout.makeCache(subviews: subviews)
    super.init()
    resetTraits()
  }

  func update(_ layout: Arrangement, children: [Element]) {
    (self.layout, subviews) = (layout, LayoutSubviews(children))
    layout.updateCache(&cache, subviews: subviews)
    trialPlacements = ProposalCache()
    resetTraits()
  }

  private func resetTraits() {
    reset(
      traits: Traits(
        spacing: layout.spacing(subviews: subviews, cache: &cache),
        definesGuides: Arrangement.layoutProperties.mayDefineGuides
          || subviews.contains { $0.element.traits.definesGuides }))
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
  }

  override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
    let bounds: CGRect = CGRect(origin: .zero, size: size(for: proposal))
    let own: CGFloat? =
      key.axis == .horizontal
      ? layout.explicitAlignment(
        of: HorizontalAlignment(key.id), in: bounds, proposal: proposal, subviews: subviews,
        cache: &cache)
      : layout.explicitAlignment(
        of: VerticalAlignment(key.id), in: bounds, proposal: proposal, subviews: subviews,
        cache: &cache)
    if let own { return own }
    guard !key.belongsToFrame, subviews.contains(where: { $0.element.traits.definesGuides }) else {
      return nil
    }
    if trialPlacements[proposal] == nil {
      trialPlacements.insert(placements(for: proposal), for: proposal)
    }
    return key.combine(
      zip(subviews, trialPlacements[proposal] ?? []).compactMap {
        $1.explicitGuide(key, of: $0.element)
      })
  }

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    for (subview, placement) in zip(subviews, placements(for: proposal)) {
      place(subview.element, at: placement, in: space)
    }
  }

  override var children: [Element] { subviews.map(\.element) }

  /// A child that the layout does not place is centred.
  private func placements(for proposal: ProposedViewSize) -> [Placement] {
    let size: CGSize = size(for: proposal)
    let chosen: [Placement?] = subviews.recordingPlacements {
      layout.placeSubviews(
        in: CGRect(origin: .zero, size: size), proposal: proposal, subviews: subviews, cache: &cache
      )
    }
    return zip(subviews, chosen).map { subview, placement in
      placement
        ?? Placement(
          of: subview.element, offered: proposal, in: ViewDimensions(size: size), alignment: .center
        )
    }
  }
}
