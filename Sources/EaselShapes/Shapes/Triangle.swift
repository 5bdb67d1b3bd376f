/// A triangle on its base: equilateral when its apex is in the middle.
public struct Triangle: FittedShape, ParametricShape {
  /// Where the apex is, from 0 above the left end of the base to 1 above the right.
  public var apex: Double
  /// The radius of the corners.
  public var cornerRadius: ShapeLength

  /// A value outside its property's range is drawn as the nearest in it.
  public init(apex: Double = 0.5, cornerRadius: ShapeLength = .zero) {
    self.apex = apex
    self.cornerRadius = cornerRadius
  }

  static var shapeParameters: [ShapeParameter<Triangle>] {
    [ShapeParameter("apex", \.apex, 0...1), ShapeParameter("corner", \.cornerRadius)]
  }

  func draw(in space: _DesignSpace) -> Path {
    space.polygon(
      [Vector(2 * apex - 1, -3.0.squareRoot()), Vector(1, 0), Vector(-1, 0)], corner: cornerRadius)
  }
}
