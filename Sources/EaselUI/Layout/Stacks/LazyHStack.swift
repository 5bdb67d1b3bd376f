/// Like `HStack`, but it takes the whole height offered and gives each child its ideal length.
///
/// Easel makes all the children at once.
public nonisolated struct LazyHStack<Content: View>: View {
  private let stack: HStack<Content>

  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    stack = HStack(alignment: alignment, spacing: spacing, content: content)
  }

  public var body: some View {
    stack.fixedSize(horizontal: true, vertical: false)
      .frame(
        maxHeight: .infinity,
        alignment: Alignment(horizontal: .center, vertical: stack.layout.alignment))
  }
}
