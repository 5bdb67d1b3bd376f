/// How something of fixed proportions goes into a rectangle.
public enum ContentMode: CaseIterable, Hashable, Sendable {
  /// As large as it can be inside the rectangle.
  case fit
  /// As small as it can be while covering the rectangle.
  case fill
}

nonisolated extension View {
  /// Offers the view a size whose width over its height is `aspectRatio`, or that of its ideal size.
  public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    modifier(AspectRatio(ratio: aspectRatio, mode: contentMode))
  }

  public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
    self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
  }

  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }
}

private nonisolated struct AspectRatio: ProposalModifier {
  let ratio: CGFloat?
  let mode: ContentMode

  func offer(to child: Element, for proposal: ProposedViewSize) -> ProposedViewSize {
    if proposal == .unspecified { return proposal }
    let ratio =
      ratio ?? child.size(for: .unspecified).width / child.size(for: .unspecified).height
    guard ratio > 0, ratio.isFinite else { return proposal }
    // The heights that would match the proposed width, and the proposed height.
    let heights = [proposal.width.map { $0 / ratio }, proposal.height].compactMap { $0 }
    let height = mode == .fit ? heights.min() : heights.max()
    let matchesWidth = proposal.width != nil && height == heights[0]
    return ProposedViewSize(
      width: matchesWidth ? proposal.width : height.map { $0 * ratio }, height: height)
  }
}
