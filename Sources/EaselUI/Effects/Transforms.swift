// These move what is painted. The layout around the view stays as it was.
nonisolated extension View {
  public func offset(_ offset: CGSize) -> some View {
    self.offset(x: offset.width, y: offset.height)
  }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    transformEffect(CGAffineTransform(translationX: x, y: y))
  }

  /// Turns the view about `anchor`, clockwise for a positive angle.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    modifier(
      TransformEffect(transform: CGAffineTransform(rotationAngle: angle.radians), anchor: anchor))
  }

  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View
  {
    modifier(TransformEffect(transform: CGAffineTransform(scaleX: x, y: y), anchor: anchor))
  }

  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  public func scaleEffect(_ s: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: s, y: s, anchor: anchor)
  }

  /// Applies a transform about the view's top left corner.
  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    modifier(TransformEffect(transform: transform, anchor: .topLeading))
  }
}

private nonisolated struct TransformEffect: ElementModifier {
  let transform: CGAffineTransform
  let anchor: UnitPoint

  func effect(on frame: CGRect) -> CGAffineTransform? {
    transform.anchored(at: anchor.point(in: frame))
  }
}
