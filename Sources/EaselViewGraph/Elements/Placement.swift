/// Where a child goes in its parent, and what it is offered there.
package struct Placement {
  package var origin: CGPoint = .zero
  package var proposal: ProposedViewSize

  /// Lines a child up with a parent of the given dimensions.
  package init(
    of child: Element, offered proposal: ProposedViewSize, in parent: ViewDimensions,
    alignment: Alignment
  ) {
    let own = child.dimensions(for: proposal)
    self.init(
      origin: CGPoint(
        x: parent[alignment.horizontal] - own[alignment.horizontal],
        y: parent[alignment.vertical] - own[alignment.vertical]), proposal: proposal)
  }

  package init(origin: CGPoint = .zero, proposal: ProposedViewSize) {
    self.origin = origin
    self.proposal = proposal
  }

  /// Where `child`, so placed, puts a guide in its parent.
  func explicitGuide(_ key: AlignmentKey, of child: Element) -> CGFloat? {
    guard child.traits.definesGuides else { return nil }
    return child.explicitGuide(key, for: proposal).map { $0 + origin[key.axis] }
  }
}
