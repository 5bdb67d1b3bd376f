extension Path {
  /// A path within `box` that fills just what this one does there, by either rule.
  ///
  /// What lies outside is pressed flat against the box's sides. Curves that are inside stay curves.
  package func confined(to box: Box) -> Path {
    if box.contains(hull) { return self }
    var result = Path()
    func pressed(_ point: Point) -> Point {
      Point(
        point.x.clamped(to: box.low.x...box.high.x), point.y.clamped(to: box.low.y...box.high.y))
    }
    func add(_ start: Point, _ end: Point) {
      // Between its crossings of the sides' lines, pressing keeps a line straight.
      let base = start.length < end.length ? start : end
      let step = end - start
      var crossings: [Point] = []
      for x in [box.low.x, box.high.x] where (start.x < x) != (end.x < x) {
        crossings.append(Point(x, base.y + step.y * ((x - base.x) / step.x)))
      }
      for y in [box.low.y, box.high.y] where (start.y < y) != (end.y < y) {
        crossings.append(Point(base.x + step.x * ((y - base.y) / step.y), y))
      }
      for point in crossings.sorted(by: { ($1 - $0).dot(step) > 0 }) + [end]
      where pressed(point) != result.pen { result.line(pressed(point)) }
    }
    func add(_ segment: Segment, depth: Int) {
      if box.contains(segment.hull) { return result.add(segment) }
      guard segment.kind != .line, box.intersects(segment.hull),
        segment.chordCount(tolerance: 0.01) > 1, depth < 64
      else {
        return add(segment.start, segment.end)
      }
      add(segment.part(from: 0, to: 0.5), depth: depth + 1)
      add(segment.part(from: 0.5, to: 1), depth: depth + 1)
    }
    forEachContour { contour in
      result.move(pressed(contour.start))
      for segment in contour.segments { add(segment, depth: 0) }
      add(contour.segments.last?.end ?? contour.start, contour.start)
      result.closeSubpath()
    }
    return result
  }
}
