/// A cogwheel with a tooth at the top.
public struct Gear: FittedShape, ParametricShape {
  /// From 3 to 500.
  public var teeth: Int
  /// A tooth's height as a fraction of the radius, from 0.02 to 0.6.
  public var depth: Double
  /// The hole's radius as a fraction of the radius between the teeth, from 0 to 0.9.
  public var hole: Double
  /// The radius of the corners.
  public var cornerRadius: ShapeLength

  /// A value outside its property's range is drawn as the nearest in it.
  public init(
    teeth: Int = 8, depth: Double = 0.24, hole: Double = 0.45,
    cornerRadius: ShapeLength = .fraction(0.02)
  ) {
    self.teeth = teeth
    self.depth = depth
    self.hole = hole
    self.cornerRadius = cornerRadius
  }

  static var shapeParameters: [ShapeParameter<Gear>] {
    [
      ShapeParameter("teeth", \.teeth, 3...500), ShapeParameter("depth", \.depth, 0.02...0.6),
      ShapeParameter("hole", \.hole, 0...0.9), ShapeParameter("corner", \.cornerRadius),
    ]
  }

  func draw(in space: _DesignSpace) -> Path {
    let root = 1 - depth
    let tooth: [(turns: Double, radius: Double)] = [
      (-0.3, root), (-0.19, 1), (0.19, 1), (0.3, root),
    ]
    let vertices: [Vector] = (0..<teeth).flatMap { index in
      tooth.map { Vector(turns: (Double(index) + $0.turns) / Double(teeth), radius: $0.radius) }
    }
    var path = CornerRing(vertices.map { Corner(space[$0], radius: space[cornerRadius]) })
      .path
    let radius: Double = hole * root * cos(0.4 * .pi / Double(teeth))
    if hole > 0 { path.addHole(radii: Vector(radius, radius), transform: space.transform) }
    return path
  }
}
