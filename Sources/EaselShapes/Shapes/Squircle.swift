/// A superellipse: a shape between a circle and a square.
public struct Squircle: FittedShape, ParametricShape {
  /// The n of |x|ⁿ + |y|ⁿ = 1, from 2, which is a circle, to 12.
  public var exponent: Double

  /// A value outside its property's range is drawn as the nearest in it.
  public init(exponent: Double = 4) {
    self.exponent = exponent
  }

  static var shapeParameters: [ShapeParameter<Squircle>] {
    [ShapeParameter("exponent", \.exponent, 2...12)]
  }

  func draw(in space: _DesignSpace) -> Path {
    Path(pieces: 64) { turns in
      let direction = Vector(turns: turns)
      return pow(pow(abs(direction.x), exponent) + pow(abs(direction.y), exponent), -1 / exponent)
    }.applying(space.transform)
  }
}
