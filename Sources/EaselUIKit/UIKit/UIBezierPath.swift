public struct UIRectCorner: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let topLeft: Self = Self(rawValue: 1)
  public static let topRight: Self = Self(rawValue: 2)
  public static let bottomLeft: Self = Self(rawValue: 4)
  public static let bottomRight: Self = Self(rawValue: 8)
  public static let allCorners: Self = Self(rawValue: .max)
}

/// UIKit's path, with the pen that strokes it. Its `clockwise` is as it looks on screen, unlike ``Path``'s.
open class UIBezierPath: @unchecked Sendable {
  private var path: Path = Path()
  private var dash: (pattern: [CGFloat], phase: CGFloat) = ([], 0)
  open var lineWidth: CGFloat = 1
  open var lineCapStyle: CGLineCap = .butt
  open var lineJoinStyle: CGLineJoin = .miter
  open var miterLimit: CGFloat = 10
  open var flatness: CGFloat = 0.6
  open var usesEvenOddFillRule: Bool = false

  public init() {}

  public convenience init(cgPath: CGPath) {
    self.init()
    path = cgPath.path
  }

  public convenience init(rect: CGRect) { self.init(cgPath: Path(rect).cgPath) }
  public convenience init(ovalIn rect: CGRect) { self.init(cgPath: Path(ellipseIn: rect).cgPath) }

  public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
    self.init(cgPath: Path(roundedRect: rect, cornerRadius: cornerRadius).cgPath)
  }

  /// As on iOS, the corners are continuous, and only the width of `cornerRadii` counts.
  public convenience init(
    roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize
  ) {
    func radius(_ corner: UIRectCorner) -> CGFloat {
      corners.contains(corner) ? cornerRadii.width : 0
    }
    let radii = RectangleCornerRadii(
      topLeading: radius(.topLeft), bottomLeading: radius(.bottomLeft),
      bottomTrailing: radius(.bottomRight), topTrailing: radius(.topRight))
    self.init(cgPath: Path(roundedRect: rect, cornerRadii: radii).cgPath)
  }

  public convenience init(
    arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat,
    clockwise: Bool
  ) {
    self.init()
    addArc(
      withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle,
      clockwise: clockwise)
  }

  open var cgPath: CGPath {
    get { path.cgPath }
    set { path = newValue.path }
  }

  open var isEmpty: Bool { path.isEmpty }
  open var bounds: CGRect { path.boundingRect }
  open var currentPoint: CGPoint { path.currentPoint ?? .zero }

  open func contains(_ point: CGPoint) -> Bool { path.contains(point, eoFill: usesEvenOddFillRule) }
  open func move(to point: CGPoint) { path.move(to: point) }
  open func addLine(to point: CGPoint) { path.addLine(to: point) }
  open func addQuadCurve(to endPoint: CGPoint, controlPoint: CGPoint) {
    path.addQuadCurve(to: endPoint, control: controlPoint)
  }

  open func addCurve(to endPoint: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    path.addCurve(to: endPoint, control1: controlPoint1, control2: controlPoint2)
  }

  open func addArc(
    withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat,
    clockwise: Bool
  ) {
    path.addArc(
      center: center, radius: radius, startAngle: .radians(startAngle),
      endAngle: .radians(endAngle), clockwise: !clockwise)
  }

  open func close() { path.closeSubpath() }
  open func removeAllPoints() { path = Path() }
  open func apply(_ transform: CGAffineTransform) { path = path.applying(transform) }

  open func append(_ bezierPath: UIBezierPath) {
    let other = bezierPath.path
    path.addPath(other)
  }

  /// The same outline, with each subpath running the other way.
  open func reversing() -> UIBezierPath {
    var reversed = Path()
    path.forEachContour { contour in
      reversed.move(contour.segments.last?.end ?? contour.start)
      for segment in contour.segments.reversed() { reversed.add(segment.part(from: 1, to: 0)) }
      if contour.isClosed { reversed.closeSubpath() }
    }
    return UIBezierPath(cgPath: reversed.cgPath)
  }

  open func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
    dash = (
      Array(UnsafeBufferPointer(start: pattern, count: pattern == nil ? 0 : max(count, 0))), phase
    )
  }

  open func fill() {
    CGContext.current(for: "a path")?.draw(path, using: usesEvenOddFillRule ? .eoFill : .fill)
  }

  open func stroke() {
    let pen = StrokeStyle(
      lineWidth: lineWidth, lineCap: lineCapStyle, lineJoin: lineJoinStyle, miterLimit: miterLimit,
      dash: dash.pattern, dashPhase: dash.phase)
    CGContext.current(for: "a path")?.draw(path, using: .stroke, pen: pen)
  }

  open func addClip() {
    CGContext.current(for: "a path")?.settings.painter.clip(
      to: path, style: FillStyle(eoFill: usesEvenOddFillRule))
  }
}
