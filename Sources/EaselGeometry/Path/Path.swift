/// An outline made of lines and Bézier curves.
///
///     let triangle = Path { path in
///       path.move(to: CGPoint(x: 50, y: 0))
///       path.addLine(to: CGPoint(x: 100, y: 80))
///       path.addLine(to: CGPoint(x: 0, y: 80))
///       path.closeSubpath()
///     }
public struct Path: Equatable, Sendable {
  /// One step in the making of a path.
  public enum Element: Equatable, Sendable {
    case move(to: CGPoint)
    case line(to: CGPoint)
    case quadCurve(to: CGPoint, control: CGPoint)
    case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
    case closeSubpath
  }

  /// An element without its points.
  package enum Verb: UInt8, Sendable {
    case move, line, quadratic, cubic, close
  }

  /// The elements in order. The first is always a move.
  package private(set) var verbs: [Verb] = []
  /// The points of all elements, each element's control points before its end.
  package private(set) var points: [Point] = []
  /// A box around all points, control points included. It means nothing unless ``isFinite``.
  package private(set) var hull: Box = .empty
  /// Whether no coordinate is infinite or NaN.
  package private(set) var isFinite: Bool = true
  private var subpathStart: Point = .zero

  public init() {}

  /// The path that `build` makes of an empty one.
  public init(_ build: (inout Path) -> Void) { build(&self) }

  public var isEmpty: Bool { verbs.isEmpty }

  /// Where the next line or curve would start; nil for an empty path.
  public var currentPoint: CGPoint? { pen.map(CGPoint.init) }

  var pen: Point? { verbs.last == .close ? subpathStart : points.last }

  public static func == (lhs: Path, rhs: Path) -> Bool {
    lhs.verbs == rhs.verbs && lhs.points == rhs.points
  }

  // As in Core Graphics, a line or curve with no point to start from is dropped.

  package mutating func move(_ point: Point) {
    // Most paths are a few curves, and would otherwise grow five times on the way.
    if isEmpty { reserve(verbs: 8, points: 10) }
    verbs.append(.move)
    append(point)
    subpathStart = point
  }

  package mutating func line(_ end: Point) {
    if isEmpty { return }
    verbs.append(.line)
    append(end)
  }

  package mutating func quadratic(_ control: Point, _ end: Point) {
    if isEmpty { return }
    verbs.append(.quadratic)
    append(control)
    append(end)
  }

  package mutating func cubic(_ control1: Point, _ control2: Point, _ end: Point) {
    if isEmpty { return }
    verbs.append(.cubic)
    append(control1)
    append(control2)
    append(end)
  }

  /// Ends the current subpath with a line back to its start.
  public mutating func closeSubpath() {
    if !isEmpty && verbs.last != .close { verbs.append(.close) }
  }

  /// Appends the subpaths of `path`, moved by `transform`.
  public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
    if path.isEmpty { return }
    verbs += path.verbs
    // The identity would turn the neighbour of an infinite coordinate into NaN.
    let isIdentity = transform.isIdentity
    for point in path.points { append(isIdentity ? point : transform.apply(to: point)) }
    subpathStart = isIdentity ? path.subpathStart : transform.apply(to: path.subpathStart)
  }

  package mutating func reserve(verbs verbCount: Int, points pointCount: Int) {
    verbs.reserveCapacity(verbCount)
    points.reserveCapacity(pointCount)
  }

  /// Empties the path and keeps its storage.
  package mutating func removeAll() {
    verbs.removeAll(keepingCapacity: true)
    points.removeAll(keepingCapacity: true)
    hull = .empty
    isFinite = true
  }

  @inline(__always)
  private mutating func append(_ point: Point) {
    points.append(point)
    hull.include(point)
    if !point.isFinite { isFinite = false }
  }
}
