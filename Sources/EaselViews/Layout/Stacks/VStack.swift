/// Views in a column.
public nonisolated struct VStack<Content: View>: View, ContainerView {
  package let layout: VStackLayout
  package let content: Content

  /// - Parameter spacing: The gap between neighbours; nil lets them choose.
  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = VStackLayout(alignment: alignment, spacing: spacing)
    self.content = content()
  }
}

/// The layout of ``VStack``.
public struct VStackLayout: LinearLayout, Layout, Sendable {
  public var alignment: HorizontalAlignment
  public var spacing: CGFloat?

  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  static var axis: Axis { .vertical }
  var guide: AlignmentKey { alignment.key }
}
