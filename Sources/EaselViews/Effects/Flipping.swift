extension Shape {
  /// The path as it is painted.
  func path(in rect: CGRect, environment: EnvironmentValues) -> Path {
    layoutDirectionBehavior == .mirrors(in: environment.layoutDirection)
      ? path(in: rect).applying(rect.mirror) : path(in: rect)
  }
}

nonisolated extension View {
  public func layoutDirectionBehavior(_ behavior: LayoutDirectionBehavior) -> some View {
    Flipping(content: self, behavior: behavior)
  }

  /// Turns the view over when the layout runs from right to left.
  public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
    layoutDirectionBehavior(enabled ? .mirrors : .fixed)
  }
}

private nonisolated struct Flipping<Content: View>: ContextualView {
  let content: Content
  let behavior: LayoutDirectionBehavior

  @MainActor func body(in environment: EnvironmentValues) -> some View {
    content.scaleEffect(x: behavior == .mirrors(in: environment.layoutDirection) ? -1 : 1)
  }
}
