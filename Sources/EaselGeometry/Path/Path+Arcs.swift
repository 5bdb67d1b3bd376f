extension Path {
  /// Adds an arc of a circle, joined by a line to the current point if there is one.
  ///
  /// The flag is named for a plane whose y points up: `clockwise: false` increases the angle, which
  /// looks clockwise on screen. An end exactly 360° after the start also closes the subpath.
  public mutating func addArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    let difference = endAngle.radians - startAngle.radians
    var sweep = difference
    if difference != 0 && (difference > 0) == clockwise {
      // The end lies against the way of travel, so the arc goes round the other side.
      var shortfall = abs(difference).truncatingRemainder(dividingBy: Self.turn)
      if abs(difference) > .pi && Self.turn - shortfall < Self.angleSlack { shortfall = 0 }
      sweep = clockwise ? shortfall - Self.turn : Self.turn - shortfall
    }
    addRelativeArc(
      center: center, radius: radius, startAngle: startAngle, delta: .radians(sweep),
      transform: transform)
    if abs(difference - Self.turn) < Self.angleSlack { closeSubpath() }
  }

  /// Adds an arc that sweeps through `delta`, joined by a line to the current point if there is one.
  public mutating func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle,
    transform: CGAffineTransform = .identity
  ) {
    let circle =
      transform.translatedBy(x: center.x, y: center.y).scaledBy(x: radius, y: radius)
    let spoke = Point(angle: startAngle.radians)
    if isEmpty { move(circle.apply(to: spoke)) } else { line(circle.apply(to: spoke)) }
    addUnitArc(from: spoke, sweep: delta.radians, transform: circle)
  }

  /// Rounds the corner that the current point, `tangent1End` and `tangent2End` make.
  ///
  /// The path runs towards `tangent1End` until the arc begins, and stops where the arc meets the
  /// second line. With no corner to round, it gets a line to `tangent1End`.
  public mutating func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat,
    transform: CGAffineTransform = .identity
  ) {
    guard let pen else { return }
    let corner = Point(tangent1End)
    guard radius > 0, let start = transform.inverse?.apply(to: pen),
      let incoming = (corner - start).direction,
      let outgoing = (Point(tangent2End) - corner).direction,
      abs(incoming.cross(outgoing)) > Self.angleSlack
    else { return line(transform.apply(to: corner)) }

    let sweep = atan2(incoming.cross(outgoing), incoming.dot(outgoing))
    let entry: Point = corner - incoming * (radius.native * tan(abs(sweep) / 2))
    let spoke = sweep > 0 ? -incoming.perpendicular : incoming.perpendicular
    let center = entry - spoke * radius.native
    if (entry - start).length > 1e-9 * radius.native { line(transform.apply(to: entry)) }
    addUnitArc(
      from: spoke, sweep: sweep,
      transform: transform.translatedBy(x: center.x, y: center.y).scaledBy(x: radius, y: radius))
  }

  private static let turn: Double = 2 * .pi
  /// Angles this close, in radians, differ only by the rounding of degrees.
  private static let angleSlack: Double = 1e-9
  /// Whole turns beyond this many retrace the same circle and are left out.
  private static let mostTurns: Double = 1000

  /// Adds quarter turns of the unit circle, then what remains of `sweep`, starting at `spoke`.
  package mutating func addUnitArc(from spoke: Point, sweep: Double, transform: CGAffineTransform) {
    guard sweep.isFinite else { return line(Point(.nan, .nan)) }
    var remaining = abs(sweep)
    if remaining > Self.mostTurns * Self.turn {
      remaining = Self.mostTurns * Self.turn + remaining.truncatingRemainder(dividingBy: Self.turn)
    }
    let sign: Double = sweep < 0 ? -1 : 1
    var spoke = spoke
    while remaining > Self.angleSlack {
      let isQuarter = remaining > .pi / 2 - Self.angleSlack
      let next: Point =
        isQuarter
        ? spoke.perpendicular * sign
        : spoke * cos(remaining) + spoke.perpendicular * (sign * sin(remaining))
      let handle: Double = sign * (isQuarter ? Self.quarterHandle : tan(remaining / 4) * 4 / 3)
      cubic(
        transform.apply(to: spoke + spoke.perpendicular * handle),
        transform.apply(to: next - next.perpendicular * handle), transform.apply(to: next))
      spoke = next
      remaining -= .pi / 2
    }
  }

  /// The handle of the cubic that best follows a quarter of the unit circle: 4/3 · tan(π/8).
  static let quarterHandle: Double = 0.552_284_749_830_793_4
}
