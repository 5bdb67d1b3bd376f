// Crossings are looked for every quarter of a point, or 1/4,096 of a long segment, and then made exact.
extension Path {
  /// The parts of this path's outline that are inside `other`.
  public func lineIntersection(_ other: Path, eoFill: Bool = false) -> Path {
    stretches { other.contains(CGPoint($0), eoFill: eoFill) }
  }

  /// The parts of this path's outline that are outside `other`.
  public func lineSubtraction(_ other: Path, eoFill: Bool = false) -> Path {
    stretches { !other.contains(CGPoint($0), eoFill: eoFill) }
  }

  private func stretches(where isKept: (Point) -> Bool) -> Path {
    guard isFinite else { return self }
    var result = Path()
    forEachContour { contour in
      var isJoined = false
      var isWhole = true
      for segment in contour.segments {
        let cuts = [0] + segment.changes(of: isKept) + [1]
        for (start, end) in zip(cuts, cuts.dropFirst()) where end - start > 1e-9 {
          guard isKept(segment.point(at: (start + end) / 2)) else {
            isJoined = false
            isWhole = false
            continue
          }
          if !isJoined { result.move(segment.point(at: start)) }
          result.add(segment.part(from: start, to: end))
          isJoined = true
        }
      }
      if isWhole && isJoined && contour.isClosed { result.closeSubpath() }
    }
    return result
  }
}

extension Segment {
  /// The parameters at which `test` changes its answer, in order.
  fileprivate func changes(of test: (Point) -> Bool) -> [Double] {
    let steps = Int((4 * hullLength).clamped(to: 1...4096))
    let answers = (0...steps).map { test(point(at: Double($0) / Double(steps))) }
    return (0..<steps).filter { answers[$0] != answers[$0 + 1] }.map { step in
      var low = Double(step) / Double(steps)
      var high = Double(step + 1) / Double(steps)
      for _ in 0..<36 {
        let middle = (low + high) / 2
        if test(point(at: middle)) == answers[step] { low = middle } else { high = middle }
      }
      return high
    }
  }
}
