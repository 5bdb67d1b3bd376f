/// A contour with a table of distances along it, for cutting out stretches by length.
package struct ContourMeasure {
  /// A place on the contour.
  package struct Location {
    package var segment: Int
    package var t: Double
  }

  /// The far end of a stretch of one segment along which the speed varies little.
  struct Mark {
    var location: Location
    var distance: Double
  }

  package let contour: Contour
  /// In increasing order of distance. A segment of no length has none.
  private(set) var marks: [Mark] = []

  package var length: Double { marks.last?.distance ?? 0 }

  package init(_ contour: Contour) {
    self.contour = contour
    marks.reserveCapacity(4 * contour.segments.count)
    for (index, segment) in contour.segments.enumerated() {
      if segment.kind == .line {
        addMark(Location(segment: index, t: 1), after: (segment.end - segment.start).length)
      } else {
        measure(
          index, from: 0, to: 1, estimate: segment.length(from: 0, to: 1),
          tolerance: 1e-6 * segment.hullLength)
      }
    }
  }

  /// Halves the range until doing so no longer changes its length.
  private mutating func measure(
    _ index: Int, from t0: Double, to t1: Double, estimate: Double, tolerance: Double
  ) {
    let middle = (t0 + t1) / 2
    let first = contour.segments[index].length(from: t0, to: middle)
    let second = contour.segments[index].length(from: middle, to: t1)
    if abs(first + second - estimate) > tolerance && t1 - t0 > 1e-4 {
      measure(index, from: t0, to: middle, estimate: first, tolerance: tolerance)
      measure(index, from: middle, to: t1, estimate: second, tolerance: tolerance)
    } else {
      addMark(Location(segment: index, t: middle), after: first)
      addMark(Location(segment: index, t: t1), after: second)
    }
  }

  private mutating func addMark(_ location: Location, after step: Double) {
    if step > 0 { marks.append(Mark(location: location, distance: length + step)) }
  }

  /// The start of the stretch that ends at `marks[index]`.
  func mark(before index: Int) -> Mark {
    let segment = marks[index].location.segment
    if index > 0 && marks[index - 1].location.segment == segment { return marks[index - 1] }
    return Mark(
      location: Location(segment: segment, t: 0),
      distance: index > 0 ? marks[index - 1].distance : 0)
  }

  /// The place `distance` along a contour that has some length.
  ///
  /// Where two segments meet, it is the start of the second if `leaving`, else the first's end.
  package func location(at distance: Double, leaving: Bool) -> Location {
    var low = 0
    var high = marks.count - 1
    while low < high {
      let middle = (low + high) / 2
      let isPast =
        leaving ? marks[middle].distance <= distance : marks[middle].distance < distance
      if isPast { low = middle + 1 } else { high = middle }
    }
    let near = mark(before: low)
    let far = marks[low]
    guard distance > near.distance else { return near.location }
    guard distance < far.distance else { return far.location }
    let segment = contour.segments[far.location.segment]
    let t0 = near.location.t
    let t1 = far.location.t
    let wanted = distance - near.distance
    let span = far.distance - near.distance
    var t: Double = t0 + (t1 - t0) * (wanted / span)
    // Newton's method. A line needs none, as its speed is constant.
    for _ in 0..<(segment.kind == .line ? 0 : 8) {
      let excess = segment.length(from: t0, to: t) - wanted
      t = (t - excess / max(segment.velocity(at: t).length, 1e-9 * span)).clamped(to: t0...t1)
      if abs(excess) < 1e-3 * span { break }
    }
    return Location(segment: far.location.segment, t: t)
  }

  /// Calls `body` with the pieces of the contour between two distances.
  package func forEachSegment(from start: Double, to end: Double, _ body: (Segment) -> Void) {
    guard start < end, !marks.isEmpty else { return }
    let first = location(at: start, leaving: true)
    let last = location(at: end, leaving: false)
    for index in stride(from: first.segment, through: last.segment, by: 1) {
      body(
        contour.segments[index].part(
          from: index == first.segment ? first.t : 0, to: index == last.segment ? last.t : 1))
    }
  }
}

extension Segment {
  /// The length between two parameters, by four-point Gauss–Legendre quadrature.
  fileprivate func length(from t0: Double, to t1: Double) -> Double {
    let middle = (t0 + t1) / 2
    let half = (t1 - t0) / 2
    func speeds(at node: Double) -> Double {
      velocity(at: middle - half * node).length + velocity(at: middle + half * node).length
    }
    let inner = 0.652_145_154_862_546_1 * speeds(at: 0.339_981_043_584_856_3)
    let outer = 0.347_854_845_137_453_9 * speeds(at: 0.861_136_311_594_052_6)
    return half * (inner + outer)
  }
}
