/// A plus sign with four equal arms.
public struct Cross: FittedShape, ParametricShape {
  /// An arm's width as a fraction of the whole, from 0.05 to 0.95.
  public var thickness: Double
  /// The radius of the corners.
  public var cornerRadius: ShapeLength

  /// A value outside its property's range is drawn as the nearest in it.
  public init(thickness: Double = 0.34, cornerRadius: ShapeLength = .zero) {
    self.thickness = thickness
    self.cornerRadius = cornerRadius
  }

  static var shapeParameters: [ShapeParameter<Cross>] {
    [
      ShapeParameter("thickness", \.thickness, 0.05...0.95),
      ShapeParameter("corner", \.cornerRadius),
    ]
  }

  func draw(in space: _DesignSpace) -> Path {
    let arm = [
      Vector(-thickness, -1), Vector(thickness, -1), Vector(thickness, -thickness),
    ]
    return space.polygon(
      (0..<4).flatMap { quarter in arm.map { $0.turned(by: Double(quarter) * .pi / 2) } },
      corner: cornerRadius)
  }
}
