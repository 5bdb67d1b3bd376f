/// An arrow that points right.
public struct Arrow: FittedShape, ParametricShape {
  /// The shaft's width as a fraction of the head's, from 0.05 to 1.
  public var shaft: Double
  /// The head's length as a fraction of the whole, from 0.1 to 0.9.
  public var head: Double
  /// The radius of the corners.
  public var cornerRadius: ShapeLength

  /// A value outside its property's range is drawn as the nearest in it.
  public init(shaft: Double = 0.42, head: Double = 0.45, cornerRadius: ShapeLength = .zero) {
    self.shaft = shaft
    self.head = head
    self.cornerRadius = cornerRadius
  }

  static var shapeParameters: [ShapeParameter<Arrow>] {
    [
      ShapeParameter("shaft", \.shaft, 0.05...1), ShapeParameter("head", \.head, 0.1...0.9),
      ShapeParameter("corner", \.cornerRadius),
    ]
  }

  func draw(in space: _DesignSpace) -> Path {
    let neck = 2.4 * (1 - head)
    let upper =
      [Vector(0, -shaft)] + (shaft < 1 ? [Vector(neck, -shaft)] : []) + [Vector(neck, -1)]
    return space.polygon(
      upper + [Vector(2.4, 0)] + upper.reversed().map { Vector($0.x, -$0.y) }, corner: cornerRadius)
  }
}
