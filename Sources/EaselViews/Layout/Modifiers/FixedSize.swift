nonisolated extension View {
  /// Gives the view its ideal length on the chosen axes, whatever is offered.
  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    modifier(FixedSize(horizontal: horizontal, vertical: vertical))
  }

  public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }
}

private nonisolated struct FixedSize: ProposalModifier {
  let horizontal: Bool
  let vertical: Bool

  func offer(to child: Element, for proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
  }
}
