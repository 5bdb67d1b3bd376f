nonisolated extension View {
  /// Moves one of the view's guides to the distance from its left edge that `computeValue` gives.
  public func alignmentGuide(
    _ g: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
  ) -> some View {
    modifier(GuideModifier(key: g.key, value: computeValue))
  }

  /// Moves one of the view's guides to the distance from its top edge that `computeValue` gives.
  public func alignmentGuide(
    _ g: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
  ) -> some View {
    modifier(GuideModifier(key: g.key, value: computeValue))
  }
}

private nonisolated struct GuideModifier: ElementModifier {
  let key: AlignmentKey
  let value: (ViewDimensions) -> CGFloat

  func adjust(_ traits: inout Element.Traits) { traits.definesGuides = true }

  func guide(_ key: AlignmentKey, of child: ViewDimensions) -> CGFloat? {
    key == self.key ? value(child) : nil
  }
}
