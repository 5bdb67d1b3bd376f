/// A modifier that changes what its content is offered, and has the size that the content answers.
nonisolated protocol ProposalModifier: ElementModifier {
  func offer(to child: Element, for proposal: ProposedViewSize) -> ProposedViewSize
}

extension ProposalModifier {
  func size(of child: Element, for proposal: ProposedViewSize) -> CGSize {
    child.size(for: offer(to: child, for: proposal))
  }

  func placement(of child: Element, in size: CGSize, for proposal: ProposedViewSize) -> Placement {
    Placement(proposal: offer(to: child, for: proposal))
  }
}
