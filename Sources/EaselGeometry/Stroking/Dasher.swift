/// A stroke has more dashes than Easel will draw.
package struct TooManyDashes: Error, Equatable, CustomStringConvertible {
  package static let limit: Int = 1_000_000

  package var description: String {
    "a stroke has more than 1,000,000 dashes, which is the limit; lengthen its dash pattern"
  }
}

/// Cuts the contours of one path into dashes for a ``Stroker``.
struct Dasher {
  /// Where each dash starts and ends within one period.
  private let dashes: [ClosedRange<Double>]
  private let period: Double
  /// From 0 up to the period.
  private let phase: Double
  private let visible: Box?
  private var count: Double = 0

  /// Nil if the style draws a solid line. Negative lengths count as zero.
  init?(_ style: StrokeStyle, visible: Box?) {
    if style.dash.isEmpty { return nil }
    var lengths = style.dash.map { $0.native.clamped(to: 0...1e100) }
    // With an odd count, what was a dash is a gap the second time round.
    if !lengths.count.isMultiple(of: 2) { lengths += lengths }
    var dashes: [ClosedRange<Double>] = []
    var period: Double = 0
    for index in stride(from: 0, to: lengths.count, by: 2) {
      dashes.append(period...period + lengths[index])
      period += lengths[index] + lengths[index + 1]
    }
    guard period > 0 else { return nil }
    let phase =
      style.dashPhase.isFinite ? style.dashPhase.native.truncatingRemainder(dividingBy: period) : 0
    self.dashes = dashes
    self.period = period
    self.visible = visible
    self.phase = phase < 0 ? phase + period : phase
  }

  mutating func dash(_ contour: Contour, into stroker: inout Stroker) throws(TooManyDashes) {
    let measure = ContourMeasure(contour)
    guard measure.length > 0 else {
      if dashes.contains(where: { $0.contains(phase) }) { stroker.add(contour) }
      return
    }
    var spans: [ClosedRange<Double>] = []
    for stretch in visible.map(measure.stretches(within:)) ?? [0...measure.length] {
      try addSpans(in: stretch, to: &spans)
    }

    // On a closed contour, dashes that touch both ends are one dash that turns the corner.
    if contour.isClosed, let first = spans.first, let last = spans.last,
      first.lowerBound == 0, last.upperBound == measure.length, first.upperBound > 0
    {
      if spans.count == 1 { return stroker.add(contour) }
      measure.forEachSegment(from: last.lowerBound, to: last.upperBound) { stroker.add($0) }
      spans.removeLast()
    }
    for span in spans {
      measure.forEachSegment(from: span.lowerBound, to: span.upperBound) { stroker.add($0) }
      stroker.endStretch(orDotAt: measure.heading(at: span.lowerBound))
    }
  }

  /// Appends the parts of `stretch` that dashes cover.
  private mutating func addSpans(
    in stretch: ClosedRange<Double>, to spans: inout [ClosedRange<Double>]
  ) throws(TooManyDashes) {
    let near = stretch.lowerBound
    let far = stretch.upperBound
    count += (far - near) / period * Double(dashes.count)
    guard count <= Double(TooManyDashes.limit) else { throw TooManyDashes() }
    let firstPeriod = ((near + phase) / period).rounded(.down)
    for step in 0...Int((far - near) / period) + 1 {
      let origin = (firstPeriod + Double(step)) * period - phase
      for dash in dashes {
        let start = origin + dash.lowerBound
        let end = origin + dash.upperBound
        guard start < far else { return }
        if end > near || start == near { spans.append(max(start, near)...min(end, far)) }
      }
    }
  }
}

extension ContourMeasure {
  fileprivate func heading(at distance: Double) -> Stroker.Heading {
    let location = location(at: distance, leaving: true)
    let segment = contour.segments[location.segment]
    return Stroker.Heading(
      point: segment.point(at: location.t),
      direction: segment.direction(at: location.t) ?? Point(1, 0))
  }
}
