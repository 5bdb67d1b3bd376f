/// A square on its corner, whose sides can curve inwards.
public struct Diamond: FittedShape, ParametricShape {
  /// From 0, for straight sides, to 1, for needle-sharp points.
  public var concavity: Double

  /// A value outside its property's range is drawn as the nearest in it.
  public init(concavity: Double = 0) {
    self.concavity = concavity
  }

  static var shapeParameters: [ShapeParameter<Diamond>] {
    [ShapeParameter("concavity", \.concavity, 0...1)]
  }

  func draw(in space: _DesignSpace) -> Path {
    let tips = [Vector(0, -1), Vector(1, 0), Vector(0, 1), Vector(-1, 0), Vector(0, -1)]
    var path = Path()
    path.extend(to: tips[0])
    for (from, to) in zip(tips, tips.dropFirst()) {
      let near = (2 / 3).mixed(with: 0.25, concavity)
      let far = (1 - concavity) / 3
      path.curve(from * near + to * far, to * near + from * far, to: to)
    }
    path.closeSubpath()
    return path.applying(space.transform)
  }
}
