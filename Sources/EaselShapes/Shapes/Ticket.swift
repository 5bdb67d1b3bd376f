/// A box with a round notch in each end.
public struct Ticket: FittedShape, ParametricShape {
  /// A notch's width as a fraction of the ticket's height, from 0.05 to 0.8.
  public var notch: Double
  /// The radius of the corners.
  public var cornerRadius: ShapeLength

  /// A value outside its property's range is drawn as the nearest in it.
  public init(notch: Double = 0.3, cornerRadius: ShapeLength = .fraction(0.06)) {
    self.notch = notch
    self.cornerRadius = cornerRadius
  }

  static var shapeParameters: [ShapeParameter<Ticket>] {
    [ShapeParameter("notch", \.notch, 0.05...0.8), ShapeParameter("corner", \.cornerRadius)]
  }

  func draw(in space: _DesignSpace) -> Path {
    // A notch is a slot whose floor is fully rounded. It is as deep as its radius in points, plus
    // its lips, however the ticket is stretched.
    let across = space[Vector(1, 0)].length
    let down = space[Vector(0, 1)].length
    let half = min(0.56 * notch, 0.7 * across / down)
    let lip = min(space[cornerRadius], half * down) / 4
    let floor: Double = 1 - (half * down + lip) / across
    let right = [
      (Vector(1, -0.56), space[cornerRadius]), (Vector(1, -half), lip),
      (Vector(floor, -half), half * down),
      (Vector(floor, half), half * down), (Vector(1, half), lip),
      (Vector(1, 0.56), space[cornerRadius]),
    ]
    let corners = right + right.map { ($0 * -1, $1) }
    return CornerRing(avoidingEachOther: corners.map { Corner(space[$0], radius: $1) }).path
  }
}
