/// The trace of one tip of the pen: a chain of lines and cubics that can be read backwards.
struct StrokeSide {
  /// The start, then one point for each line and three for each cubic.
  private var points: [Point] = [.zero]
  private var isCurve: [Bool] = []

  var start: Point {
    get { points[0] }
    set { points[0] = newValue }
  }

  var end: Point {
    get { points[points.count - 1] }
    set { points[points.count - 1] = newValue }
  }

  mutating func restart(at point: Point) {
    points.removeAll(keepingCapacity: true)
    isCurve.removeAll(keepingCapacity: true)
    points.append(point)
  }

  mutating func line(to point: Point) {
    points.append(point)
    isCurve.append(false)
  }

  mutating func curve(_ control1: Point, _ control2: Point, to point: Point) {
    points.append(control1)
    points.append(control2)
    points.append(point)
    isCurve.append(true)
  }

  /// Follows a circle between two unit spokes at most half a turn apart. `middle` is any vector
  /// along the spoke halfway between them.
  mutating func arc(around center: Point, radius: Double, from: Point, via middle: Point, to: Point)
  {
    if from.dot(to) < -1e-9, let middle = middle.direction {
      shortArc(around: center, radius: radius, from: from, to: middle)
      shortArc(around: center, radius: radius, from: middle, to: to)
    } else {
      shortArc(around: center, radius: radius, from: from, to: to)
    }
  }

  private mutating func shortArc(around center: Point, radius: Double, from: Point, to: Point) {
    // The handle is 4/3 · tan(θ/4), by the half-angle formula twice.
    let halfCosine = (from + to).length / 2
    let handle: Double = (4 / 3) * from.cross(to) / (2 * halfCosine * (1 + halfCosine))
    curve(
      center + (from + from.perpendicular * handle) * radius,
      center + (to - to.perpendicular * handle) * radius, to: center + to * radius)
  }

  /// Crosses from the left side to the right side of an end at `point`.
  mutating func cap(_ cap: CGLineCap, radius: Double, at point: Point, facing direction: Point) {
    let across = direction.perpendicular
    switch cap {
    case .butt: line(to: point + across * radius)
    case .round: arc(around: point, radius: radius, from: -across, via: direction, to: across)
    case .square:
      line(to: point + (direction - across) * radius)
      line(to: point + (direction + across) * radius)
      line(to: point + across * radius)
    }
  }

  /// Continues back along `other`, whose end is taken to be this side's end.
  mutating func appendReversed(_ other: StrokeSide) {
    points.append(contentsOf: other.points.reversed().dropFirst())
    isCurve.append(contentsOf: other.isCurve.reversed())
  }

  func addLoop(to path: inout Path) {
    path.move(start)
    var index = 1
    for isCurve in isCurve {
      if isCurve {
        path.cubic(points[index], points[index + 1], points[index + 2])
      } else {
        path.line(points[index])
      }
      index += isCurve ? 3 : 1
    }
    path.closeSubpath()
  }
}
