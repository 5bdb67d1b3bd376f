/// A ring of round petals, with one at the top.
public struct Flower: FittedShape, ParametricShape {
  /// From 3 to 500.
  public var petals: Int
  /// From 0, for a circle, to 1, for petals that touch.
  public var fullness: Double

  /// A value outside its property's range is drawn as the nearest in it.
  public init(petals: Int = 6, fullness: Double = 0.85) {
    self.petals = petals
    self.fullness = fullness
  }

  static var shapeParameters: [ShapeParameter<Flower>] {
    [ShapeParameter("petals", \.petals, 3...500), ShapeParameter("fullness", \.fullness, 0...1)]
  }

  func draw(in space: _DesignSpace) -> Path {
    let step = 1 / Double(petals)
    let sweep: Double = 2 * .pi * step + .pi * fullness
    return Path(scalloped: (0..<petals).map { (Vector(turns: (Double($0) - 0.5) * step), sweep) })
      .applying(space.transform)
  }
}
