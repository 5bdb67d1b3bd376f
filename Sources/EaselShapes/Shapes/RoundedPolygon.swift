/// Any polygon, with a radius for each vertex.
///
///     RoundedPolygon([.init(x: 0, y: 0), .init(x: 2, y: 0, radius: .points(12)), .init(x: 1, y: 2)])
///
/// A corner of radius r takes r / tan(angle / 2) of each of its edges. Two that want more than the
/// edge between them shrink in proportion, so the outline has no kink and does not cross itself.
public struct RoundedPolygon: FittedShape {
  /// Coordinates are in any unit, since the polygon is fitted to its frame.
  public struct Vertex: Hashable, Sendable {
    /// To the right.
    public var x: Double
    /// Downwards.
    public var y: Double
    /// The radius of the corner here.
    public var radius: ShapeLength

    /// A vertex, which by default is sharp.
    public init(x: Double, y: Double, radius: ShapeLength = .zero) {
      self.x = x
      self.y = y
      self.radius = radius
    }
  }

  /// In order round the outline, either way.
  public var vertices: [Vertex]
  /// From 0, for plain arcs, to 1, for corners whose curvature builds up gradually.
  public var smoothing: Double

  /// A polygon through `vertices`, closed back to the first.
  public init(_ vertices: [Vertex], smoothing: Double = 0) {
    self.vertices = vertices
    self.smoothing = smoothing
  }

  public func _outline(in space: _DesignSpace) -> Path {
    // A vertex that is not finite is put at zero, as other parameters are clamped.
    func tame(_ value: Double) -> Double { value.isFinite ? value : 0 }
    let corners = vertices.map {
      Corner(
        space[Vector(tame($0.x), tame($0.y))], radius: space[$0.radius],
        smoothing: smoothing.limited(to: 0...1))
    }
    return CornerRing(avoidingEachOther: corners).path
  }

  /// The smoothing, and each vertex's place and radius.
  public var animatableData: AnimatableNumbers {
    get {
      AnimatableNumbers(
        [smoothing] + vertices.flatMap { [$0.x, $0.y, $0.radius.points, $0.radius.fraction] })
    }
    set {
      smoothing = newValue[0]
      vertices = stride(from: 1, to: 4 * vertices.count, by: 4).map {
        Vertex(
          x: newValue[$0], y: newValue[$0 + 1],
          radius: ShapeLength(points: newValue[$0 + 2], fraction: newValue[$0 + 3]))
      }
    }
  }
}
