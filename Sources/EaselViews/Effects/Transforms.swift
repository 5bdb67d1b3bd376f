// These move what is painted. The layout around the view stays as it was.
nonisolated extension View {
  public func offset(_ offset: CGSize) -> some View {
    self.offset(x: offset.width, y: offset.height)
  }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    transformed(by: [x.native, y.native], anchor: .topLeading) {
      CGAffineTransform(translationX: $0.x, y: $0.y)
    }
  }

  /// Turns the view about `anchor`, clockwise for a positive angle.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    transformed(by: [angle.radians, 0], anchor: anchor) { CGAffineTransform(rotationAngle: $0.x) }
  }

  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View
  {
    transformed(by: [x.native, y.native], anchor: anchor) {
      CGAffineTransform(scaleX: $0.x, y: $0.y)
    }
  }

  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  public func scaleEffect(_ s: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: s, y: s, anchor: anchor)
  }

  /// Applies a transform about the view's top left corner. As in SwiftUI, it does not animate.
  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    transformed(by: .zero, anchor: .topLeading) { _ in transform }
  }

  private func transformed(
    by amounts: SIMD2<Double>, anchor: UnitPoint,
    _ transform: @escaping (SIMD2<Double>) -> CGAffineTransform
  ) -> some View {
    modifier(
      TransformEffect(
        animatableData: AnimatableVector([amounts.x, amounts.y, anchor.x.native, anchor.y.native]),
        transform: transform))
  }
}

private nonisolated struct TransformEffect: ElementModifier {
  /// Two for the transform, and then the anchor.
  var animatableData: AnimatableVector<SIMD4<Double>>
  let transform: (SIMD2<Double>) -> CGAffineTransform

  func effect(on frame: CGRect) -> CGAffineTransform? {
    let values = animatableData.values
    return transform(values.lowHalf).anchored(
      at: UnitPoint(x: values.z, y: values.w).point(in: frame))
  }
}
