/// A window on content that may be larger. A picture shows it scrolled to its start.
public nonisolated struct ScrollView<Content: View>: View {
  public var content: Content
  public var axes: Axis.Set
  /// Indicators show only while scrolling.
  public var showsIndicators: Bool

  public init(
    _ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content
  ) {
    (self.axes, self.showsIndicators, self.content) = (axes, showsIndicators, content())
  }

  public var body: some View { VStack { content }.modifier(Viewport(axes: axes)).clipped() }
}

/// Along a scrolling axis it takes what is offered and offers nothing. Across, it is its content's size.
private nonisolated struct Viewport: ElementModifier {
  let axes: Axis.Set

  func size(of child: Element, for proposal: ProposedViewSize) -> CGSize {
    let own: CGSize = child.size(for: offer(for: proposal))
    return CGSize(
      width: (axes.contains(.horizontal) ? proposal.width : nil) ?? own.width,
      height: (axes.contains(.vertical) ? proposal.height : nil) ?? own.height)
  }

  func placement(of child: Element, in size: CGSize, for proposal: ProposedViewSize) -> Placement {
    Placement(proposal: offer(for: proposal))
  }

  func adjust(_ traits: inout Element.Traits) { traits = Element.Traits() }

  private func offer(for proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: axes.contains(.horizontal) ? nil : proposal.width,
      height: axes.contains(.vertical) ? nil : proposal.height)
  }
}
