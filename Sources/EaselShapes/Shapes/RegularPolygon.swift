/// A polygon of equal sides and angles, standing on one of its sides.
public struct RegularPolygon: FittedShape, ParametricShape {
  /// From 3 to 10,000. A fraction grows the next side in, at the top.
  public var sides: Double
  /// The radius of the corners.
  public var cornerRadius: ShapeLength
  /// From 0, for plain arcs, to 1, for corners whose curvature builds up gradually.
  public var smoothing: Double

  /// A value outside its property's range is drawn as the nearest in it.
  public init(sides: Double = 6, cornerRadius: ShapeLength = .zero, smoothing: Double = 0) {
    self.sides = sides
    self.cornerRadius = cornerRadius
    self.smoothing = smoothing
  }

  static var shapeParameters: [ShapeParameter<RegularPolygon>] {
    [
      ShapeParameter("sides", \.sides, 3...10_000), ShapeParameter("corner", \.cornerRadius),
      ShapeParameter("smoothing", \.smoothing, 0...1),
    ]
  }

  func draw(in space: _DesignSpace) -> Path {
    let whole = Int(sides)
    let fewer = ring(sides: whole, in: space)
    guard sides > Double(whole) else { return fewer.path }
    let padded =
      whole.isMultiple(of: 2)
      ? fewer.splittingEdge(after: whole / 2 - 1) : fewer.splittingCorner(whole / 2)
    return padded.mixed(with: ring(sides: whole + 1, in: space), sides - Double(whole)).path
  }

  private func ring(sides: Int, in space: _DesignSpace) -> CornerRing {
    CornerRing(
      (0..<sides).map { index in
        let vertex = Vector(turns: 0.5 + (Double(index) + 0.5) / Double(sides))
        return Corner(space[vertex], radius: space[cornerRadius], smoothing: smoothing)
      })
  }

  /// The English name for the nearest whole number of sides, such as "Pentagon" or "40-gon".
  public var name: String {
    let names = [
      "Triangle", "Square", "Pentagon", "Hexagon", "Heptagon", "Octagon", "Nonagon", "Decagon",
      "Hendecagon", "Dodecagon",
      "Tridecagon", "Tetradecagon", "Pentadecagon", "Hexadecagon", "Heptadecagon", "Octadecagon",
      "Enneadecagon", "Icosagon",
    ]
    let count = Int(sides.limited(to: 3...10_000).rounded())
    return count - 3 < names.count ? names[count - 3] : "\(count)-gon"
  }
}
