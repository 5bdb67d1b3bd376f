/// Views in a row.
public nonisolated struct HStack<Content: View>: View, ContainerView {
  package let layout: HStackLayout
  package let content: Content

  /// - Parameter spacing: The gap between neighbours; nil lets them choose.
  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = HStackLayout(alignment: alignment, spacing: spacing)
    self.content = content()
  }
}

/// The layout of ``HStack``.
public struct HStackLayout: LinearLayout, Layout, Sendable {
  public var alignment: VerticalAlignment
  public var spacing: CGFloat?

  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  static var axis: Axis { .horizontal }
  var guide: AlignmentKey { alignment.key }
}
