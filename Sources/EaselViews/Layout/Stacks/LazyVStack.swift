/// Like `VStack`, but it takes the whole width offered and gives each child its ideal length.
///
/// Easel makes all the children at once.
public nonisolated struct LazyVStack<Content: View>: View {
  private let stack: VStack<Content>
  private let pinnedViews: PinnedScrollableViews

  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    stack = VStack(alignment: alignment, spacing: spacing, content: content)
    self.pinnedViews = pinnedViews
  }

  public var body: some View {
    stack.pinning(pinnedViews, along: .vertical).fixedSize(horizontal: false, vertical: true)
      .frame(
        maxWidth: .infinity,
        alignment: Alignment(horizontal: stack.layout.alignment, vertical: .center))
  }
}
