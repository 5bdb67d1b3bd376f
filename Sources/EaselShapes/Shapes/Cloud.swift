/// A cloud with a flat base.
public struct Cloud: FittedShape, ParametricShape {
  /// The number of puffs, from 3 to 24.
  public var puffs: Int
  /// How far the puffs swell, from 0 to 1.
  public var puffiness: Double

  /// A value outside its property's range is drawn as the nearest in it.
  public init(puffs: Int = 4, puffiness: Double = 0.6) {
    self.puffs = puffs
    self.puffiness = puffiness
  }

  static var shapeParameters: [ShapeParameter<Cloud>] {
    [ShapeParameter("puffs", \.puffs, 3...24), ShapeParameter("puffiness", \.puffiness, 0...1)]
  }

  func draw(in space: _DesignSpace) -> Path {
    // The puffs meet at uneven steps along half an ellipse, so that no two are alike.
    let joints: [Vector] = (0...puffs).map { index in
      let nudge: Double =
        index == 0 || index == puffs
        ? 0 : 0.4 * (2 * Double(index) / Double(puffs) - 1) + 0.12 * sin(2.4 * Double(index) + 2.2)
      let joint = Vector(turns: (Double(index) + nudge) / Double(2 * puffs) - 0.25)
      return Vector(joint.x, 1.05 * joint.y)
    }
    let points: [(point: Vector, sweep: Double)] = joints.indices.map { index in
      guard index < puffs else { return (joints[index], 0) }
      // The end puffs leave the base without a corner.
      let slope = abs(Vector(1, 0).angle(to: joints[index + 1] - joints[index]))
      return (
        joints[index],
        index == 0 || index == puffs - 1 ? 2 * (.pi - slope) : .pi * 0.55.mixed(with: 1, puffiness)
      )
    }
    return Path(scalloped: points).applying(space.transform)
  }
}
