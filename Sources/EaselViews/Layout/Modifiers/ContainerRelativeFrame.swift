nonisolated extension View {
  /// Gives the view the length of the nearest scroll view, or else of the picture, along `axes`.
  public func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> some View
  {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
  }

  /// Cuts that length into `count` columns, and gives the view `span` of them.
  public func containerRelativeFrame(
    _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
  ) -> some View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in
      (length + spacing) / CGFloat(count) * CGFloat(span) - spacing
    }
  }

  public func containerRelativeFrame(
    _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
  ) -> some View {
    RelativeFrame(content: self, axes: axes, alignment: alignment, length: length)
  }
}

private nonisolated struct RelativeFrame<Content: View>: ContextualView {
  let content: Content
  let axes: Axis.Set
  let alignment: Alignment
  let length: (CGFloat, Axis) -> CGFloat

  @MainActor func body(in environment: EnvironmentValues) -> some View {
    let room =
      environment.viewport?.innerSize.value.map(ProposedViewSize.init) ?? Graph.current?[
        RootProposal.self
      ].size.value ?? .unspecified
    content.frame(
      width: axes.contains(.horizontal) ? room.width.map { length($0, .horizontal) } : nil,
      height: axes.contains(.vertical) ? room.height.map { length($0, .vertical) } : nil,
      alignment: alignment)
  }
}
