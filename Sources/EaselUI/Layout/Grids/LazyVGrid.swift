/// A grid with the given columns, which grows as it is filled. Easel makes all the cells at once.
public nonisolated struct LazyVGrid<Content: View>: View, ContainerView {
  let layout: TrackLayout
  let content: Content

  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    (layout, self.content) = (
      TrackLayout(growth: .vertical, items: columns, guide: alignment.key, spacing: spacing),
      content()
    )
  }
}
