import EaselDrawing

nonisolated extension View {
  /// Fades each thing that the view paints, one by one, so those that overlap show through each other.
  public func opacity(_ opacity: Double) -> some View {
    modifier(OpacityEffect(animatableData: opacity))
  }

  /// Keeps the view's place in the layout and paints nothing there.
  public func hidden() -> some View { opacity(0) }
}

private nonisolated struct OpacityEffect: ElementModifier {
  var animatableData: Double

  private var isInvisible: Bool { !(animatableData >= 0.001) }

  func paint(
    _ painter: Painter, frame: CGRect, environment: EnvironmentValues, content: (Painter) -> Void
  ) {
    var painter = painter
    painter.opacity *= animatableData.clamped(to: 0...1)
    content(painter)
  }

  func responder(in environment: EnvironmentValues) -> (any Responder)? {
    isInvisible ? HiddenResponder() : nil
  }

  func isHit(
    at point: CGPoint, on element: Element, environment: EnvironmentValues, by test: inout HitTest,
    content: (inout HitTest) -> Bool
  ) -> Bool { !isInvisible && content(&test) }
}
