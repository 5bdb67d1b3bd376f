extension Shape {
  /// The frame, with this shape cut out of it. It needs no `eoFill`.
  ///
  ///     photo.overlay { Heart().cutout(margin: .points(20)).fill(.white) }
  ///
  /// - Parameter margin: The room left between the frame and this shape's own.
  public func cutout(margin: ShapeLength = .zero) -> some Shape {
    cutout(in: Rectangle(), margin: margin)
  }

  /// `container`, with this shape cut out of it. It needs no `eoFill`.
  public func cutout(in container: some Shape, margin: ShapeLength = .zero) -> some Shape {
    container.subtracting(ShapeWithMargin(base: self, margin: margin))
  }
}

private struct ShapeWithMargin<Base: Shape>: Shape {
  var base: Base
  var margin: ShapeLength

  func path(in rect: CGRect) -> Path {
    let side: Double = min(rect.width, rect.height)
    guard side > 0 else { return Path() }
    let inset = margin.resolved(side: side)
    return 2 * inset < side ? base.path(in: rect.insetBy(dx: inset, dy: inset)) : Path()
  }

  var animatableData: AnimatablePair<Base.AnimatableData, AnimatablePair<Double, Double>> {
    get { AnimatablePair(base.animatableData, AnimatablePair(margin.points, margin.fraction)) }
    set {
      base.animatableData = newValue.first
      margin.points = newValue.second.first
      margin.fraction = newValue.second.second
    }
  }
}
