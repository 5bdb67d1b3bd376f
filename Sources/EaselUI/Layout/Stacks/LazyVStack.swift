/// Like `VStack`, but it takes the whole width offered and gives each child its ideal length.
///
/// Easel makes all the children at once.
public nonisolated struct LazyVStack<Content: View>: View {
  private let stack: VStack<Content>

  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    stack = VStack(alignment: alignment, spacing: spacing, content: content)
  }

  public var body: some View {
    stack.fixedSize(horizontal: false, vertical: true)
      .frame(
        maxWidth: .infinity,
        alignment: Alignment(horizontal: stack.layout.alignment, vertical: .center))
  }
}
