nonisolated extension View {
  /// Takes all that is offered, and puts the view's centre at a point in it.
  public func position(_ position: CGPoint) -> some View { modifier(Position(center: position)) }

  public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    position(CGPoint(x: x, y: y))
  }
}

private nonisolated struct Position: ElementModifier {
  let center: CGPoint

  func size(of child: Element, for proposal: ProposedViewSize) -> CGSize {
    CGSize(
      width: proposal.width ?? child.size(for: proposal).width,
      height: proposal.height ?? child.size(for: proposal).height)
  }

  func placement(of child: Element, in size: CGSize, for proposal: ProposedViewSize) -> Placement {
    let offer = ProposedViewSize(size)
    return Placement(
      origin: UnitPoint.center.origin(of: child.size(for: offer), at: center), proposal: offer)
  }
}
