import EaselDrawing

nonisolated struct Unpainted: ElementModifier {
  func paint(
    _ painter: Painter, frame: CGRect, environment: EnvironmentValues, content: (Painter) -> Void
  ) {}
}
