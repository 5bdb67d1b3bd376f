/// A subpath as a chain of segments.
package struct Contour: Sendable {
  package var start: Point = .zero
  /// The segments in order. Those of a closed contour include the line back to its start.
  package var segments: [Segment] = []
  package var isClosed: Bool = false
}

extension Path {
  /// Calls `body` with each element in order.
  public func forEach(_ body: (Element) -> Void) {
    var index = 0
    func next() -> CGPoint {
      index += 1
      return CGPoint(points[index - 1])
    }
    for verb in verbs {
      switch verb {
      case .move: body(.move(to: next()))
      case .line: body(.line(to: next()))
      case .quadratic:
        let control = next()
        body(.quadCurve(to: next(), control: control))
      case .cubic:
        let first = next()
        let second = next()
        body(.curve(to: next(), control1: first, control2: second))
      case .close: body(.closeSubpath)
      }
    }
  }

  /// Calls `body` with each subpath that is more than a lone move.
  package func forEachContour<Failure: Error>(
    _ body: (Contour) throws(Failure) -> Void
  ) throws(Failure) {
    var contour = Contour()
    contour.segments.reserveCapacity(min(verbs.count, 64))
    var pen: Point = .zero
    var index = 0
    for verb in verbs {
      switch verb {
      case .move:
        if !contour.segments.isEmpty { try body(contour) }
        contour.segments.removeAll(keepingCapacity: true)
        contour.start = points[index]
        index += 1
      case .line:
        contour.segments.append(Segment(pen, points[index]))
        index += 1
      case .quadratic:
        contour.segments.append(Segment(pen, points[index], points[index + 1]))
        index += 2
      case .cubic:
        contour.segments.append(Segment(pen, points[index], points[index + 1], points[index + 2]))
        index += 3
      case .close:
        if pen != contour.start { contour.segments.append(Segment(pen, contour.start)) }
        contour.isClosed = true
        try body(contour)
        contour.segments.removeAll(keepingCapacity: true)
        contour.isClosed = false
      }
      pen = verb == .close ? contour.start : points[index - 1]
    }
    if !contour.segments.isEmpty { try body(contour) }
  }
}
