extension Stroker {
  /// Turns the pen from the end of one segment to the start of the next.
  ///
  /// - Parameter closing: Whether the next segment is the first of the stretch, already traced.
  mutating func join(_ from: Heading, to: Heading, with join: CGLineJoin, closing: Bool = false) {
    let sine = from.direction.cross(to.direction)
    let cosine = from.direction.dot(to.direction)
    if cosine > 0 && abs(sine) * radius < tolerance / 16 { return }

    let corner = Corner(
      from: from, to: to, radius: radius, outward: sine > 0 ? -1 : 1, sine: abs(sine),
      cosine: cosine)
    if sine > 0 {
      corner.goRound(&left, with: join, miterLimit: style.miterLimit.native)
      corner.cutInside(&right, closing: closing)
    } else {
      corner.goRound(&right, with: join, miterLimit: style.miterLimit.native)
      corner.cutInside(&left, closing: closing)
    }
  }

  private struct Corner {
    let from: Heading
    let to: Heading
    let radius: Double
    /// Unit vectors from the corner to the outer side, before and after the turn.
    let before: Point
    let after: Point
    /// Of the angle turned through.
    let sine: Double
    let cosine: Double

    init(from: Heading, to: Heading, radius: Double, outward: Double, sine: Double, cosine: Double)
    {
      self.from = from
      self.to = to
      self.radius = radius
      self.sine = sine
      self.cosine = cosine
      before = from.direction.perpendicular * outward
      after = to.direction.perpendicular * outward
    }

    /// From the corner to where the outer edges meet.
    private var miter: Point { (before + after) * (radius / (1 + cosine)) }

    func goRound(_ side: inout StrokeSide, with join: CGLineJoin, miterLimit: Double) {
      if join == .round {
        return side.arc(
          around: to.point, radius: radius, from: before, via: from.direction - to.direction,
          to: after)
      }
      // A miter is 1 / cos(turn / 2) line widths long.
      let limit = miterLimit.clamped(to: 1...1e6)
      if join == .miter && limit * limit * (1 + cosine) >= 2 { side.line(to: to.point + miter) }
      side.line(to: to.point + after * radius)
    }

    /// Going by way of the corner itself is always right, but covers a sliver twice, which darkens
    /// the anti-aliased pixels along it. So two lines that are long enough meet where they cross.
    func cutInside(_ side: inout StrokeSide, closing: Bool) {
      let overlap = radius * max(sine, sine / (1 + cosine))
      if cosine > -0.999 && 2 * overlap < min(from.straightLength, to.straightLength) {
        side.end = to.point - miter
        if closing { side.start = side.end }
      } else {
        side.line(to: to.point)
        side.line(to: to.point - after * radius)
      }
    }
  }
}
