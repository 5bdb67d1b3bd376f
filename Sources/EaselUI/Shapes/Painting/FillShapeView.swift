import EaselDrawing

extension Shape {
  public func fill<S: ShapeStyle>(_ content: S = .foreground, style: FillStyle = FillStyle())
    -> _ShapeView<Self, S>
  {
    _ShapeView(shape: self, style: content, fillStyle: style)
  }
}

/// A filled shape.
public nonisolated struct _ShapeView<Content: Shape, Style: ShapeStyle>: ShapeView, LeafView {
  public var shape: Content
  let style: Style
  let fillStyle: FillStyle

  func size(for proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }

  func paint(_ painter: Painter, in frame: LeafFrame, environment: EnvironmentValues) {
    painter.fill(
      shape.path(in: frame.bounds, environment: environment),
      with: style.paint(over: frame.bounds, in: environment), style: fillStyle)
  }
}

/// A filled shape in front of an earlier painting of it.
public nonisolated struct FillShapeView<Content: Shape, Style: ShapeStyle, Background: View>:
  ShapeView
{
  public var shape: Content
  public var style: Style
  public var fillStyle: FillStyle
  public var background: Background

  public init(shape: Content, style: Style, fillStyle: FillStyle, background: Background) {
    (self.shape, self.style, self.fillStyle, self.background) = (
      shape, style, fillStyle, background
    )
  }

  public var body: some View { shape.fill(style, style: fillStyle).background { background } }
}
