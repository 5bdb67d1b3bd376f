extension Path {
  public init(_ rect: CGRect) {
    self.init()
    reserve(verbs: 5, points: 4)
    addRect(rect)
  }

  public init(ellipseIn rect: CGRect) {
    self.init()
    reserve(verbs: 6, points: 13)
    addEllipse(in: rect)
  }

  /// Adds a closed subpath that runs clockwise from the rectangle's top left corner.
  public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    if rect.isNull { return }
    let rect = rect.standardized
    let low = Point(rect.origin)
    let high = low + Point(rect.size.width.native, rect.size.height.native)
    move(transform.apply(to: low))
    line(transform.apply(to: Point(high.x, low.y)))
    line(transform.apply(to: high))
    line(transform.apply(to: Point(low.x, high.y)))
    closeSubpath()
  }

  public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  /// Adds a closed subpath that runs clockwise from the ellipse's rightmost point.
  public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    if rect.isNull { return }
    let circle = transform.translatedBy(x: rect.midX, y: rect.midY)
      .scaledBy(x: rect.width / 2, y: rect.height / 2)
    move(circle.apply(to: Point(1, 0)))
    addUnitArc(from: Point(1, 0), sweep: 2 * .pi, transform: circle)
    closeSubpath()
  }
}
