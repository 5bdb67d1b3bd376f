extension Path {
  /// Starts a new subpath.
  public mutating func move(to end: CGPoint) { move(Point(end)) }

  /// Adds a line from the current point. An empty path has none, and stays empty.
  public mutating func addLine(to end: CGPoint) { line(Point(end)) }

  public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
    quadratic(Point(control), Point(end))
  }

  public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    cubic(Point(control1), Point(control2), Point(end))
  }

  /// Adds an open subpath that runs through `lines` in order.
  public mutating func addLines(_ lines: [CGPoint]) {
    guard let first = lines.first else { return }
    move(to: first)
    for point in lines.dropFirst() { addLine(to: point) }
  }

  /// The path with every point moved by `transform`.
  public func applying(_ transform: CGAffineTransform) -> Path {
    if transform.isIdentity { return self }
    var result = Path()
    result.reserve(verbs: verbs.count, points: points.count)
    result.addPath(self, transform: transform)
    return result
  }

  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path {
    applying(CGAffineTransform(translationX: dx, y: dy))
  }

  /// Continues the path along `segment`, whose start is taken to be the current point.
  package mutating func add(_ segment: Segment) {
    switch segment.kind {
    case .line: line(segment.end)
    case .quadratic: quadratic(segment.quadraticControl, segment.end)
    case .cubic: cubic(segment.control1, segment.control2, segment.end)
    }
  }
}
