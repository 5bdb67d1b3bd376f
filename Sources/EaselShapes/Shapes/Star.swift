/// A star with a tip at the top.
///
///     Star(points: 7, innerRatio: 0.6, tipRadius: .points(4))
public struct Star: FittedShape, ParametricShape {
  /// From 2 to 10,000. A fraction grows the next point in, at the bottom.
  public var points: Double
  /// The valleys' distance from the centre over the tips', from 0.05 to 1.
  public var innerRatio: Double
  /// The radius of the tips.
  public var tipRadius: ShapeLength
  /// The radius of the valleys.
  public var valleyRadius: ShapeLength
  /// From 0, for plain arcs, to 1, for corners whose curvature builds up gradually.
  public var smoothing: Double

  /// A value outside its property's range is drawn as the nearest in it.
  public init(
    points: Double = 5, innerRatio: Double = 0.45, tipRadius: ShapeLength = .zero,
    valleyRadius: ShapeLength = .zero, smoothing: Double = 0
  ) {
    self.points = points
    self.innerRatio = innerRatio
    self.tipRadius = tipRadius
    self.valleyRadius = valleyRadius
    self.smoothing = smoothing
  }

  static var shapeParameters: [ShapeParameter<Star>] {
    [
      ShapeParameter("points", \.points, 2...10_000),
      ShapeParameter("inner", \.innerRatio, 0.05...1),
      ShapeParameter("corner", \.tipRadius), ShapeParameter("valley", \.valleyRadius),
      ShapeParameter("smoothing", \.smoothing, 0...1),
    ]
  }

  func draw(in space: _DesignSpace) -> Path {
    let whole = Int(points)
    let fewer = ring(points: whole, in: space)
    guard points > Double(whole) else { return fewer.path }
    return fewer.splittingCorner(whole).splittingEdge(after: whole)
      .mixed(with: ring(points: whole + 1, in: space), points - Double(whole)).path
  }

  private func ring(points: Int, in space: _DesignSpace) -> CornerRing {
    CornerRing(
      (0..<2 * points).map { index in
        let isTip = index.isMultiple(of: 2)
        let vertex = Vector(
          turns: Double(index) / Double(2 * points), radius: isTip ? 1 : innerRatio)
        return Corner(
          space[vertex], radius: space[isTip ? tipRadius : valleyRadius], smoothing: smoothing)
      })
  }
}
