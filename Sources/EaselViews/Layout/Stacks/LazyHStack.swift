/// Like `HStack`, but it takes the whole height offered and gives each child its ideal length.
///
/// Easel makes all the children at once.
public nonisolated struct LazyHStack<Content: View>: View {
  private let stack: HStack<Content>
  private let pinnedViews: PinnedScrollableViews

  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    stack = HStack(alignment: alignment, spacing: spacing, content: content)
    self.pinnedViews = pinnedViews
  }

  public var body: some View {
    stack.pinning(pinnedViews, along: .horizontal).fixedSize(horizontal: true, vertical: false)
      .frame(
        maxHeight: .infinity,
        alignment: Alignment(horizontal: .center, vertical: stack.layout.alignment))
  }
}
