/// A grid with the given rows, which grows as it is filled. Easel makes all the cells at once.
public nonisolated struct LazyHGrid<Content: View>: View, ContainerView {
  let layout: TrackLayout
  let content: Content

  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    (layout, self.content) = (
      TrackLayout(growth: .horizontal, items: rows, guide: alignment.key, spacing: spacing),
      content()
    )
  }
}
