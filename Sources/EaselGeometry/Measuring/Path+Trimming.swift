extension Path {
  /// The part of the path between two fractions of its whole length.
  ///
  /// The length runs over all subpaths and includes their closing edges. Curves stay curves, and a
  /// subpath stays closed only if all of it is kept.
  public func trimmedPath(from start: CGFloat, to end: CGFloat) -> Path {
    let start = start.native.clamped(to: 0...1)
    let end = end.native.clamped(to: 0...1)
    guard start < end else { return Path() }
    guard start > 0 || end < 1, isFinite else { return self }

    var measures: [ContourMeasure] = []
    forEachContour { measures.append(ContourMeasure($0)) }
    let total = measures.reduce(0) { $0 + $1.length }
    // Keeps a cut that falls on a corner from leaving a sliver of the next segment.
    let slack = total * 1e-12

    var result = Path()
    var passed: Double = 0
    for measure in measures {
      let near = start * total - passed
      let far = end * total - passed
      passed += measure.length
      if near <= slack && far >= measure.length - slack {
        result.add(measure.contour)
      } else if near < measure.length - slack && far > slack {
        var isFirst = true
        measure.forEachSegment(from: near, to: far) { segment in
          guard segment.hullLength > 1000 * slack else { return }
          if isFirst { result.move(segment.start) }
          isFirst = false
          result.add(segment)
        }
      }
    }
    return result
  }

  private mutating func add(_ contour: Contour) {
    move(contour.start)
    let endsInClosingEdge = contour.isClosed && contour.segments.last?.kind == .line
    for segment in contour.segments.dropLast(endsInClosingEdge ? 1 : 0) { add(segment) }
    if contour.isClosed { closeSubpath() }
  }
}
