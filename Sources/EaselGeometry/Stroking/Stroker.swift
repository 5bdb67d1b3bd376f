/// Turns a path and a pen into an outline to fill by the non-zero rule.
///
/// The pen is a bar, held across the path. Its two tips trace the `left` and `right` sides, and an
/// open stretch becomes one loop: along the left, round the end, and back along the right. Every
/// part that the bar sweeps is wound the same way, so overlaps never cancel. One stroker can serve
/// many paths and keeps its storage between them.
package struct Stroker {
  /// The result of the last call to ``stroke(_:style:tolerance:visible:)``.
  package private(set) var outline: Path = Path()

  var left: StrokeSide = StrokeSide()
  var right: StrokeSide = StrokeSide()
  private(set) var style: StrokeStyle = StrokeStyle()
  /// Half the line width.
  private(set) var radius: Double = 0
  private(set) var tolerance: Double = 0
  /// How the current stretch began and where it has got to; nil before its first segment.
  private var ends: (first: Heading, last: Heading)?

  /// One end of a segment.
  struct Heading {
    var point: Point
    /// The unit tangent, pointing along the path.
    var direction: Point
    /// The segment's length if it is a line, else 0.
    var straightLength: Double = 0
  }

  package init() {}

  /// Replaces ``outline`` with the stroke of a finite `path`.
  ///
  /// - Parameters:
  ///   - tolerance: How far the outline may stray from the true one.
  ///   - visible: The only area in which the outline must be right. Dashes outside it are skipped.
  package mutating func stroke(
    _ path: Path, style: StrokeStyle, tolerance: Double, visible: Box? = nil
  ) throws(TooManyDashes) {
    outline.removeAll()
    guard style.lineWidth > 0, style.lineWidth.isFinite else { return }
    self.style = style
    radius = style.lineWidth.native / 2
    // The floors bound the work for an absurdly wide pen, and where rounding exceeds the tolerance.
    let rounding = 1e-14 * max(path.hull.low.length, path.hull.high.length)
    self.tolerance = max(tolerance, radius * 1e-6, rounding)
    ends = nil
    var dasher = Dasher(style, visible: visible?.expanded(by: style.reach))
    try path.forEachContour { (contour: Contour) throws(TooManyDashes) in
      if try dasher?.dash(contour, into: &self) == nil { add(contour) }
    }
  }

  mutating func add(_ contour: Contour) {
    for segment in contour.segments { add(segment) }
    if contour.isClosed && ends != nil { return closeStretch() }
    endStretch(orDotAt: Heading(point: contour.start, direction: Point(1, 0)))
  }

  /// Continues the current stretch along `segment`, or starts one.
  mutating func add(_ segment: Segment) {
    // Rounding leaves specks between segments that should touch. Their directions mean nothing.
    let extent = segment.hull.size
    guard extent.x + extent.y > tolerance * 1e-6, let leaving = segment.direction(at: 0),
      let arriving = segment.direction(at: 1)
    else { return }
    let length = segment.kind == .line ? extent.length : 0
    let start = Heading(point: segment.start, direction: leaving, straightLength: length)
    let end = Heading(point: segment.end, direction: arriving, straightLength: length)
    if let ends { join(ends.last, to: start, with: style.lineJoin) } else { begin(at: start) }
    if segment.kind == .line {
      drawSides(to: end.point, direction: arriving)
    } else {
      offset(segment, leaving: leaving, arriving: arriving)
    }
    ends = (ends?.first ?? start, end)
  }

  /// Caps the current stretch. One that has no segment becomes the two caps alone, at `dot`.
  mutating func endStretch(orDotAt dot: @autoclosure () -> Heading) {
    if ends == nil {
      if style.lineCap == .butt { return }
      let dot = dot()
      begin(at: dot)
      ends = (dot, dot)
    }
    guard let (first, last) = ends else { return }
    left.cap(style.lineCap, radius: radius, at: last.point, facing: last.direction)
    left.appendReversed(right)
    left.cap(style.lineCap, radius: radius, at: first.point, facing: -first.direction)
    left.addLoop(to: &outline)
    ends = nil
  }

  private mutating func closeStretch() {
    guard let (first, last) = ends else { return }
    join(last, to: first, with: style.lineJoin, closing: true)
    left.addLoop(to: &outline)
    left.restart(at: right.end)
    left.appendReversed(right)
    left.addLoop(to: &outline)
    ends = nil
  }

  private mutating func begin(at heading: Heading) {
    let across = heading.direction.perpendicular * radius
    left.restart(at: heading.point - across)
    right.restart(at: heading.point + across)
  }

  /// Takes both sides straight to where the pen's tips are at `point`.
  mutating func drawSides(to point: Point, direction: Point) {
    let across = direction.perpendicular * radius
    left.line(to: point - across)
    right.line(to: point + across)
  }
}
