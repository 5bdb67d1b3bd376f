/// A bent band that points right.
public struct Chevron: FittedShape, ParametricShape {
  /// The band's width, as a fraction of the chevron's height, from 0.05 to 1.
  public var thickness: Double
  /// How far the point is ahead of the ends, as a fraction of the height, from 0.05 to 1.
  public var depth: Double
  /// The radius of the corners.
  public var cornerRadius: ShapeLength

  /// A value outside its property's range is drawn as the nearest in it.
  public init(thickness: Double = 0.4, depth: Double = 0.4, cornerRadius: ShapeLength = .zero) {
    self.thickness = thickness
    self.depth = depth
    self.cornerRadius = cornerRadius
  }

  static var shapeParameters: [ShapeParameter<Chevron>] {
    [
      ShapeParameter("thickness", \.thickness, 0.05...1),
      ShapeParameter("depth", \.depth, 0.05...1),
      ShapeParameter("corner", \.cornerRadius),
    ]
  }

  func draw(in space: _DesignSpace) -> Path {
    let band = 2 * thickness
    let lead = 2 * depth
    return space.polygon(
      [
        Vector(0, -1), Vector(band, -1), Vector(band + lead, 0), Vector(band, 1), Vector(0, 1),
        Vector(lead, 0),
      ],
      corner: cornerRadius)
  }
}
