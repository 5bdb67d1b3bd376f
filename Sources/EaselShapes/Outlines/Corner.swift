/// A vertex of a polygon, and how it is rounded.
struct Corner {
  /// How the arc blends into one of its edges.
  struct Easing {
    /// The part of the corner's turn that is made by a transition curve in place of the arc.
    var share: Double = 0
    /// How much earlier than the plain arc the transition starts, in the arc's own reach.
    var lead: Double = 0

    func mixed(with other: Easing, _ amount: Double) -> Easing {
      Easing(
        share: share.mixed(with: other.share, amount), lead: lead.mixed(with: other.lead, amount))
    }
  }

  var point: Vector
  var radius: Double
  var easeIn: Easing
  var easeOut: Easing

  /// - Parameter smoothing: From 0, a plain arc, to 1, transitions alone that reach twice as far.
  init(_ point: Vector, radius: Double, smoothing: Double = 0) {
    self.point = point
    self.radius = radius
    easeIn = Easing(share: smoothing / 2, lead: smoothing)
    easeOut = easeIn
  }

  func mixed(with other: Corner, _ amount: Double) -> Corner {
    var result = Corner(
      point.mixed(with: other.point, amount), radius: radius.mixed(with: other.radius, amount))
    result.easeIn = easeIn.mixed(with: other.easeIn, amount)
    result.easeOut = easeOut.mixed(with: other.easeOut, amount)
    return result
  }
}

/// A corner together with the directions of its edges.
struct CornerGeometry {
  let corner: Corner
  let incoming: Vector
  let outgoing: Vector
  /// Clockwise.
  let turn: Double

  init(_ corner: Corner, from previous: Vector, to next: Vector) {
    self.corner = corner
    incoming = (corner.point - previous).unit
    outgoing = (next - corner.point).unit
    turn = incoming.angle(to: outgoing)
  }

  /// From the vertex to where a plain arc touches each edge: r / tan(half the angle between them).
  var tangentLength: Double { corner.radius * tan(abs(turn) / 2) }
  var reachIn: Double { tangentLength * (1 + corner.easeIn.lead) }
  var reachOut: Double { tangentLength * (1 + corner.easeOut.lead) }

  func draw(on path: inout Path) {
    let entry = flank(corner.easeIn, away: incoming * -1, turn: -turn)
    let exit = flank(corner.easeOut, away: outgoing, turn: turn)
    path.extend(to: entry.onEdge)
    guard tangentLength > 0 else { return }
    // Three control points on the edge make the curvature start from zero.
    if corner.easeIn.share > 0 {
      path.curve(entry.onEdge.mixed(with: entry.knee, 2 / 3), entry.knee, to: entry.onArc)
    }
    let share = 1 - corner.easeIn.share - corner.easeOut.share
    if share > 1e-9 { path.arc(from: entry.onArc, to: exit.onArc, sweep: turn * share) }
    if corner.easeOut.share > 0 {
      path.curve(exit.knee, exit.onEdge.mixed(with: exit.knee, 2 / 3), to: exit.onEdge)
    }
  }

  /// The transition on one side: its ends, and where their tangents cross.
  private typealias Flank = (onEdge: Vector, knee: Vector, onArc: Vector)

  private func flank(_ easing: Corner.Easing, away: Vector, turn: Double) -> Flank {
    let angle = turn * easing.share
    let tangent = corner.radius * tan(abs(angle) / 2)
    let knee = corner.point + away * (tangentLength - tangent)
    return (
      corner.point + away * (tangentLength * (1 + easing.lead)), knee,
      knee - away.turned(by: -angle) * tangent
    )
  }
}
