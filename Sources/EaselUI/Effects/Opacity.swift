import EaselDrawing

nonisolated extension View {
  /// Fades each thing that the view paints, one by one, so those that overlap show through each other.
  public func opacity(_ opacity: Double) -> some View { modifier(OpacityEffect(opacity: opacity)) }

  /// Keeps the view's place in the layout and paints nothing there.
  public func hidden() -> some View { opacity(0) }
}

private nonisolated struct OpacityEffect: ElementModifier {
  let opacity: Double

  func paint(
    _ painter: Painter, frame: CGRect, environment: EnvironmentValues, content: (Painter) -> Void
  ) {
    var painter: Painter = painter
    painter.opacity *= opacity.clamped(to: 0...1)
    content(painter)
  }
}
