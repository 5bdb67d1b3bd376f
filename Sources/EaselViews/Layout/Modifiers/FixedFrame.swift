nonisolated extension View {
  /// Offers the view the given sides and aligns it in a frame that has them, without clipping it.
  ///
  /// A nil side is the view's own. A negative side counts as zero, and one that is not finite as nil.
  public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center)
    -> some View
  {
    modifier(
      FixedFrame(
        width: width.flatMap(frameLength), height: height.flatMap(frameLength), alignment: alignment
      ))
  }

  @available(*, deprecated, message: "with no length, it changes nothing")
  public func frame() -> some View { self }
}

/// A length that a frame can have, in place of `length`.
func frameLength(_ length: CGFloat) -> CGFloat? {
  if length >= 0 && length.isFinite { return length }
  Diagnostics.warn(
    length.isFinite
      ? "a frame has a negative length, which is taken as zero"
      : "a frame has a length of \(length), which is ignored; to fill the room, use maxWidth or maxHeight"
  )
  return length.isFinite ? 0 : nil
}

private nonisolated struct FixedFrame: ElementModifier {
  let width: CGFloat?
  let height: CGFloat?
  let alignment: Alignment

  var rigidSize: CGSize? {
    guard let width, let height else { return nil }
    return CGSize(width: width, height: height)
  }

  func size(of child: Element, for proposal: ProposedViewSize) -> CGSize {
    let answer = child.size(for: offer(for: proposal))
    return CGSize(width: width ?? answer.width, height: height ?? answer.height)
  }

  func placement(of child: Element, in size: CGSize, for proposal: ProposedViewSize) -> Placement {
    Placement(
      of: child, offered: offer(for: proposal), in: ViewDimensions(size: size), alignment: alignment
    )
  }

  func adjust(_ traits: inout Element.Traits) {
    if height != nil { traits.spacing.forgetText(at: .vertical) }
  }

  private func offer(for proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(width: width ?? proposal.width, height: height ?? proposal.height)
  }
}
