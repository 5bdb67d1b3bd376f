extension Segment {
  /// How many chords, at equal steps of the parameter, stay within `tolerance` of the segment.
  ///
  /// This is Wang's bound. It is a whole number, but may be too large for an `Int`.
  @inlinable
  package func chordCount(tolerance: Double) -> Double {
    let early: Point = (control2 - control1) - (control1 - start)
    let late: Point = (end - control2) - (control2 - control1)
    let bend: Double = max(early.dot(early), late.dot(late)).squareRoot()
    return max(1, (0.75 * bend / tolerance).squareRoot().rounded(.up))
  }

  /// Calls `visit` with the far end of each of `count` chords, the last being exactly ``end``.
  @inlinable @inline(__always)
  package func forEachChordEnd(count: Int, _ visit: (Point) -> Void) {
    let linear: Point = (control1 - start) * 3
    let square: Point = (control2 - control1) * 3 - linear
    let cube: Point = end - start - linear - square
    let step: Double = 1 / Double(count)
    var t: Double = 0
    for _ in 1..<max(count, 1) {
      t += step
      let slope: Point = (cube * t + square) * t + linear
      visit(slope * t + start)
    }
    visit(end)
  }
}
