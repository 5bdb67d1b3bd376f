/// A dome on a point, like an ice cream.
public struct Cone: FittedShape, ParametricShape {
  /// The angle at the point, in degrees from 15 to 120.
  public var angle: Double
  /// The radius of the point.
  public var cornerRadius: ShapeLength

  /// A value outside its property's range is drawn as the nearest in it.
  public init(angle: Double = 55, cornerRadius: ShapeLength = .zero) {
    self.angle = angle
    self.cornerRadius = cornerRadius
  }

  static var shapeParameters: [ShapeParameter<Cone>] {
    [ShapeParameter("angle", \.angle, 15...120), ShapeParameter("corner", \.cornerRadius)]
  }

  func draw(in space: _DesignSpace) -> Path {
    let half = tan(angle * .pi / 360)
    let vertices = [Vector(-half, 0), Vector(half, 0), Vector(0, 1)].map { space[$0] }
    // The dome is the triangle's inscribed circle, whose radius is the area over half the perimeter.
    let perimeter: Double = (0..<3).reduce(0) {
      $0 + (vertices[$1] - vertices[($1 + 1) % 3]).length
    }
    let dome = abs((vertices[1] - vertices[0]).cross(vertices[2] - vertices[0])) / perimeter
    return CornerRing(
      zip(vertices, [dome, dome, min(dome, space[cornerRadius])]).map { Corner($0, radius: $1) }
    ).path
  }
}
