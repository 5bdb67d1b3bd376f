/// A moon that opens to the right.
public struct Crescent: FittedShape, ParametricShape {
  /// The width at the middle as a fraction of the moon's diameter, from 0.05 to 1.
  public var thickness: Double
  /// How far round the moon the outer edge goes, in degrees from 90 to 330.
  public var wrap: Double

  /// A value outside its property's range is drawn as the nearest in it.
  public init(thickness: Double = 0.4, wrap: Double = 250) {
    self.thickness = thickness
    self.wrap = wrap
  }

  static var shapeParameters: [ShapeParameter<Crescent>] {
    [ShapeParameter("thickness", \.thickness, 0.05...1), ShapeParameter("wrap", \.wrap, 90...330)]
  }

  func draw(in space: _DesignSpace) -> Path {
    let outer = wrap * .pi / 180
    let horn = Vector(-cos(outer / 2), sin(outer / 2))
    // An arc rises from its chord by half the chord times the tangent of a quarter of its sweep.
    let rise = max(0, horn.x + 1 - 2 * thickness)
    return Path(scalloped: [(horn, outer), (Vector(horn.x, -horn.y), -4 * atan(rise / horn.y))])
      .applying(space.transform)
  }
}
