import EaselDrawing

nonisolated extension View {
  /// Shows only the part of the view that is inside `shape`, laid over its frame.
  public func clipShape<S: Shape>(_ shape: S, style: FillStyle = FillStyle()) -> some View {
    modifier(ClipEffect(shape: shape, style: style))
  }

  /// Shows only the part of the view that is inside its frame.
  public func clipped(antialiased: Bool = false) -> some View {
    clipShape(Rectangle(), style: FillStyle(antialiased: antialiased))
  }

  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius), style: FillStyle(antialiased: antialiased))
  }
}

private nonisolated struct ClipEffect<Outline: Shape>: ElementModifier {
  var shape: Outline
  let style: FillStyle

  var animatableData: Outline.AnimatableData {
    get { shape.animatableData }
    set { shape.animatableData = newValue }
  }

  func paint(
    _ painter: Painter, frame: CGRect, environment: EnvironmentValues, content: (Painter) -> Void
  ) {
    var painter = painter
    let path = shape.path(
      in: CGRect(origin: .zero, size: frame.size), environment: environment)
    painter.clip(to: path.offsetBy(dx: frame.origin.x, dy: frame.origin.y), style: style)
    content(painter)
  }
}
