/// The shape of a stroke's ends.
public enum CGLineCap: Int32, Sendable {
  case butt, round, square
}

/// The shape of a stroke's corners.
public enum CGLineJoin: Int32, Sendable {
  case miter, round, bevel
}

/// The pen that strokes a path.
public struct StrokeStyle: Equatable, Sendable {
  public var lineWidth: CGFloat
  public var lineCap: CGLineCap
  public var lineJoin: CGLineJoin
  /// The longest a mitered corner may be, in line widths. A sharper one is bevelled.
  public var miterLimit: CGFloat
  /// The lengths of dashes and gaps in turn. A pattern of no length draws a solid line.
  public var dash: [CGFloat]
  /// How far into the pattern each subpath starts.
  public var dashPhase: CGFloat

  public init(
    lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter,
    miterLimit: CGFloat = 10, dash: [CGFloat] = [], dashPhase: CGFloat = 0
  ) {
    self.lineWidth = lineWidth
    self.lineCap = lineCap
    self.lineJoin = lineJoin
    self.miterLimit = miterLimit
    self.dash = dash
    self.dashPhase = dashPhase
  }

  /// The farthest that the stroke can lie from its path.
  package var reach: Double {
    let corner = lineJoin == .miter ? miterLimit.native.clamped(to: 1...1e6) : 1
    return lineWidth.native / 2 * max(corner, lineCap == .square ? 2.0.squareRoot() : 1)
  }
}
