/// A disc with a hole in its middle.
public struct Ring: FittedShape, ParametricShape {
  /// The band's width as a fraction of the radius, from 0.01 to 1.
  public var thickness: Double

  /// A value outside its property's range is drawn as the nearest in it.
  public init(thickness: Double = 0.4) {
    self.thickness = thickness
  }

  static var shapeParameters: [ShapeParameter<Ring>] {
    [ShapeParameter("thickness", \.thickness, 0.01...1)]
  }

  func draw(in space: _DesignSpace) -> Path {
    var path = Path(ellipseIn: CGRect(x: -1, y: -1, width: 2, height: 2)).applying(
      space.transform)
    // A stretched ring's band is as wide at its ends as at its sides.
    let across = space[Vector(1, 0)].length
    let down = space[Vector(0, 1)].length
    let band = thickness * min(across, down)
    if thickness < 1 {
      path.addHole(radii: Vector(1 - band / across, 1 - band / down), transform: space.transform)
    }
    return path
  }
}
