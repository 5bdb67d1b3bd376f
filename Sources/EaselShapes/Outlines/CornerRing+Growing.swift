// A polygon with a fractional count lies between those of the whole counts on each side. The smaller
// one first gets the corners that it lacks, in ways that leave its outline exactly as it was. So the
// outline changes continuously with the count, and its corners are true arcs all the way.
extension CornerRing {
  /// The same outline with one corner cut in two, at the middle of its arc.
  func splittingCorner(_ index: Int) -> CornerRing {
    let bend = bend(index)
    let half = bend.corner.radius * tan(abs(bend.turn) / 4)
    let stretch = half > 0 ? bend.tangentLength / half : 1
    func outer(_ easing: Corner.Easing) -> Corner.Easing {
      Corner.Easing(share: 2 * easing.share, lead: easing.lead * stretch)
    }
    var first = Corner(
      bend.corner.point - bend.incoming * (bend.tangentLength - half), radius: bend.corner.radius)
    var second = Corner(
      bend.corner.point + bend.outgoing * (bend.tangentLength - half), radius: bend.corner.radius)
    first.easeIn = outer(bend.corner.easeIn)
    second.easeOut = outer(bend.corner.easeOut)
    return replacing(index..<index + 1, with: [first, second])
  }

  /// The same outline with a flat corner in the straight part of the edge after `index`.
  func splittingEdge(after index: Int) -> CornerRing {
    let this = bend(index)
    let next = bend((index + 1) % corners.count)
    let start = this.corner.point + this.outgoing * this.reachOut
    let end = next.corner.point - next.incoming * next.reachIn
    return replacing(index + 1..<index + 1, with: [Corner(start.mixed(with: end, 0.5), radius: 0)])
  }

  /// The ring `amount` of the way to another with as many corners.
  func mixed(with other: CornerRing, _ amount: Double) -> CornerRing {
    CornerRing(zip(corners, other.corners).map { $0.mixed(with: $1, amount) })
  }
}
