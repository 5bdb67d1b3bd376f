nonisolated extension View {
  public func padding(_ insets: EdgeInsets) -> some View { modifier(Padding(insets: insets)) }

  /// Adds room at some edges: `length`, or 16 points.
  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    func inset(_ edge: Edge.Set) -> CGFloat { edges.contains(edge) ? length ?? 16 : 0 }
    return padding(
      EdgeInsets(
        top: inset(.top), leading: inset(.leading), bottom: inset(.bottom),
        trailing: inset(.trailing)))
  }

  public func padding(_ length: CGFloat) -> some View { padding(.all, length) }
}

private nonisolated struct Padding: ElementModifier {
  let insets: EdgeInsets

  private var across: CGFloat { insets.leading + insets.trailing }
  private var down: CGFloat { insets.top + insets.bottom }

  func size(of child: Element, for proposal: ProposedViewSize) -> CGSize {
    let answer: CGSize = child.size(for: offer(for: proposal))
    return CGSize(width: answer.width + across, height: answer.height + down)
  }

  func placement(of child: Element, in size: CGSize, for proposal: ProposedViewSize) -> Placement {
    Placement(origin: CGPoint(x: insets.leading, y: insets.top), proposal: offer(for: proposal))
  }

  func adjust(_ traits: inout Element.Traits) {
    if insets.top != 0 { traits.spacing.closedEdges.remove(.top) }
    if insets.leading != 0 { traits.spacing.closedEdges.remove(.leading) }
    if insets.bottom != 0 { traits.spacing.closedEdges.remove(.bottom) }
    if insets.trailing != 0 { traits.spacing.closedEdges.remove(.trailing) }
  }

  private func offer(for proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: proposal.width.map { max(0, $0 - across) },
      height: proposal.height.map { max(0, $0 - down) })
  }
}
