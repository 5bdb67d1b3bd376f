/// A layout that follows the rules of ``LinearStack``.
protocol LinearLayout: Layout where Cache == Void {
  static var axis: Axis { get }
  var guide: AlignmentKey { get }
  var spacing: CGFloat? { get }
}

extension LinearLayout {
  public static var layoutProperties: LayoutProperties { LayoutProperties(builtInStack: axis) }

  public func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing {
    stack(of: subviews).outerSpacing
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void)
    -> CGSize
  {
    stack(of: subviews).size(for: proposal)
  }

  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    subviews.place(at: stack(of: subviews).placements(in: bounds, for: proposal))
  }

  private func stack(of subviews: Subviews) -> LinearStack {
    LinearStack(axis: Self.axis, guide: guide, spacing: spacing, children: subviews.elements)
  }
}
