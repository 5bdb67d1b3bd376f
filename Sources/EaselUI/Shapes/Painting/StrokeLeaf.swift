import EaselDrawing

/// One stroke of a shape. It reaches the drawing as a stroke, not as an outline to fill.
nonisolated struct StrokeLeaf<Content: Shape, Style: ShapeStyle>: LeafView {
  let shape: Content
  let style: Style
  let pen: StrokeStyle
  let isAntialiased: Bool

  func size(for proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }

  func paint(_ painter: Painter, in frame: LeafFrame, environment: EnvironmentValues) {
    painter.stroke(
      shape.path(in: frame.bounds, environment: environment),
      with: style.paint(over: frame.bounds, in: environment), style: pen,
      antialiased: isAntialiased)
  }
}
