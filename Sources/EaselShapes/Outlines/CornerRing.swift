/// A closed polygon whose corners are arcs tangent to its edges.
struct CornerRing {
  private(set) var corners: [Corner]

  /// Shrinks the radii until they fit: two corners that want more than the edge between them
  /// shrink in proportion.
  init(_ corners: [Corner]) {
    self.corners = corners
    let bends = corners.indices.map(bend)
    let allowances: [Double] = bends.indices.map { index in
      let next = bends[(index + 1) % bends.count]
      let wanted = bends[index].reachOut + next.reachIn
      let edge = (next.corner.point - bends[index].corner.point).length
      return wanted > edge ? edge / wanted : 1
    }
    for index in corners.indices {
      self.corners[index].radius *= min(
        allowances[index], allowances[(index + corners.count - 1) % corners.count])
    }
  }

  /// Also keeps each arc short of any other vertex that pokes into its corner, as the inner apex of
  /// a thin chevron does. If the polygon does not cross itself, then neither does the result.
  ///
  /// - Complexity: Quadratic in the number of corners.
  init(avoidingEachOther corners: [Corner]) {
    // A vertex that repeats the one before it has an edge with no direction.
    let distinct = zip(corners, corners.suffix(1) + corners).filter {
      $0.point != $1.point
    }.map { $0.0 }
    self.init(distinct)
    for index in distinct.indices {
      let bend = bend(index)
      let back = bend.incoming * -bend.reachIn
      let on = bend.outgoing * bend.reachOut
      var allowance: Double = 1
      for other in distinct {
        let offset = other.point - bend.corner.point
        let alongBack = offset.cross(on) / back.cross(on)
        let alongOn = back.cross(offset) / back.cross(on)
        if alongBack > 1e-9 && alongOn > 1e-9 { allowance = min(allowance, alongBack + alongOn) }
      }
      self.corners[index].radius *= allowance
    }
  }

  var path: Path {
    Path { path in
      for index in corners.indices { bend(index).draw(on: &path) }
      if !corners.isEmpty { path.closeSubpath() }
    }
  }

  /// The ring with some corners exchanged for others, whose radii are taken to fit.
  func replacing(_ range: Range<Int>, with others: [Corner]) -> CornerRing {
    var ring = self
    ring.corners.replaceSubrange(range, with: others)
    return ring
  }

  func bend(_ index: Int) -> CornerGeometry {
    let count = corners.count
    return CornerGeometry(
      corners[index], from: corners[(index + count - 1) % count].point,
      to: corners[(index + 1) % count].point)
  }
}
