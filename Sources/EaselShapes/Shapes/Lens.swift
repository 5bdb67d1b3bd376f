/// Two arcs that meet in a point at the left and the right.
public struct Lens: FittedShape, ParametricShape {
  /// The height as a fraction of the width, from 0.05 to 1, which is a circle.
  public var thickness: Double

  /// A value outside its property's range is drawn as the nearest in it.
  public init(thickness: Double = 0.5) {
    self.thickness = thickness
  }

  static var shapeParameters: [ShapeParameter<Lens>] {
    [ShapeParameter("thickness", \.thickness, 0.05...1)]
  }

  func draw(in space: _DesignSpace) -> Path {
    let sweep = 4 * atan(thickness)
    return Path(scalloped: [(Vector(-1, 0), sweep), (Vector(1, 0), sweep)]).applying(
      space.transform)
  }
}
