/// A rounded box with a tail beneath it.
public struct SpeechBubble: FittedShape, ParametricShape {
  /// Where the tail is, from 0 at the left to 1 at the right.
  public var tailPosition: Double
  /// The tail's length as a fraction of the box's height, from 0.05 to 1.
  public var tailLength: Double
  /// The radius of the corners.
  public var cornerRadius: ShapeLength

  /// A value outside its property's range is drawn as the nearest in it.
  public init(
    tailPosition: Double = 0.15, tailLength: Double = 0.3,
    cornerRadius: ShapeLength = .fraction(0.2)
  ) {
    self.tailPosition = tailPosition
    self.tailLength = tailLength
    self.cornerRadius = cornerRadius
  }

  static var shapeParameters: [ShapeParameter<SpeechBubble>] {
    [
      ShapeParameter("tail", \.tailPosition, 0...1),
      ShapeParameter("length", \.tailLength, 0.05...1),
      ShapeParameter("corner", \.cornerRadius),
    ]
  }

  func draw(in space: _DesignSpace) -> Path {
    let root = (-0.45).mixed(with: 0.45, tailPosition)
    let large = space[cornerRadius]
    let small = space[cornerRadius] / 10
    let corners: [(Vector, Double)] = [
      (Vector(-1, -1.4), large), (Vector(1, -1.4), large), (Vector(1, 0), large),
      (Vector(root + 0.2, 0), small),
      (Vector(1.9 * root, 1.4 * tailLength), small), (Vector(root - 0.2, 0), small),
      (Vector(-1, 0), large),
    ]
    return CornerRing(avoidingEachOther: corners.map { Corner(space[$0], radius: $1) }).path
  }
}
