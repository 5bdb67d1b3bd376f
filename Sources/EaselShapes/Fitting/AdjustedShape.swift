extension FittedShape {
  /// The shape, pulled out to touch all four sides of its frame. Rounded corners stay circular.
  public func stretched(_ isStretched: Bool = true) -> some FittedShape {
    AdjustedShape(base: self, angle: .zero, _stretches: isStretched)
  }

  /// The shape, turned clockwise and then fitted. Unlike `rotation`, this keeps it in its frame.
  public func turned(by angle: Angle) -> some FittedShape {
    AdjustedShape(base: self, angle: angle, _stretches: _stretches)
  }
}

private struct AdjustedShape<Base: FittedShape>: FittedShape {
  var base: Base
  var angle: Angle
  let _stretches: Bool

  func _outline(in space: _DesignSpace) -> Path {
    var space = space
    if angle.radians.isFinite { space.transform = space.transform.rotated(by: angle.radians) }
    return base._outline(in: space)
  }

  var animatableData: AnimatablePair<Base.AnimatableData, Double> {
    get { AnimatablePair(base.animatableData, angle.radians) }
    set {
      base.animatableData = newValue.first
      angle.radians = newValue.second
    }
  }
}
