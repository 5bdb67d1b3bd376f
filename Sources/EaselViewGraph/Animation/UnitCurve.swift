/// An easing: progress as a function of time, both from 0 to 1.
public struct UnitCurve: Hashable, Sendable {
  private enum Kind: Hashable {
    case bezier(UnitPoint, UnitPoint)
    /// Quarters of a circle.
    case circularIn, circularOut, circularInOut, circularOutIn
  }

  private let kind: Kind

  /// A cubic Bézier from (0, 0) to (1, 1).
  public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> UnitCurve {
    UnitCurve(kind: .bezier(startControlPoint, endControlPoint))
  }

  public static let linear: UnitCurve = UnitCurve(kind: .bezier(.topLeading, .bottomTrailing))
  public static let easeIn: UnitCurve = UnitCurve(
    kind: .bezier(UnitPoint(x: 0.42, y: 0), .bottomTrailing))
  public static let easeOut: UnitCurve = UnitCurve(
    kind: .bezier(.topLeading, UnitPoint(x: 0.58, y: 1)))
  public static let easeInOut: UnitCurve = UnitCurve(
    kind: .bezier(UnitPoint(x: 0.42, y: 0), UnitPoint(x: 0.58, y: 1)))
  public static let easeInEaseOut: UnitCurve = easeInOut
  public static let circularEaseIn: UnitCurve = UnitCurve(kind: .circularIn)
  public static let circularEaseOut: UnitCurve = UnitCurve(kind: .circularOut)
  public static let circularEaseInOut: UnitCurve = UnitCurve(kind: .circularInOut)

  public func value(at progress: Double) -> Double {
    let x = progress.clamped(to: 0...1)
    func slow(_ x: Double) -> Double { 1 - (1 - x * x).squareRoot() }
    func fast(_ x: Double) -> Double { 1 - slow(1 - x) }
    return switch kind {
    case .bezier(let first, let second): Self.height(at: x, first, second)
    case .circularIn: slow(x)
    case .circularOut: fast(x)
    case .circularInOut: x < 0.5 ? slow(2 * x) / 2 : (1 + fast(2 * x - 1)) / 2
    case .circularOutIn: x < 0.5 ? fast(2 * x) / 2 : (1 + slow(2 * x - 1)) / 2
    }
  }

  public func velocity(at progress: Double) -> Double {
    let x = progress.clamped(to: 0...1)
    let before = max(x - 1e-4, 0)
    let after = min(x + 1e-4, 1)
    return (value(at: after) - value(at: before)) / (after - before)
  }

  /// The curve with its axes exchanged.
  public var inverse: UnitCurve {
    switch kind {
    case .bezier(let first, let second):
      UnitCurve(
        kind: .bezier(UnitPoint(x: first.y, y: first.x), UnitPoint(x: second.y, y: second.x)))
    case .circularIn: .circularEaseOut
    case .circularOut: .circularEaseIn
    case .circularInOut: UnitCurve(kind: .circularOutIn)
    case .circularOutIn: .circularEaseInOut
    }
  }

  /// By bisection.
  private static func height(at x: Double, _ first: UnitPoint, _ second: UnitPoint) -> Double {
    func bezier(_ t: Double, _ near: CGFloat, _ far: CGFloat) -> Double {
      let rest = 1 - t
      return 3 * rest * t * (rest * near.native + t * far.native) + t * t * t
    }
    if x <= 0 || (first.x == first.y && second.x == second.y) { return x }
    var low: Double = 0
    var high: Double = 1
    for _ in 0..<30 {
      let middle = (low + high) / 2
      if bezier(middle, first.x, second.x) < x { low = middle } else { high = middle }
    }
    return bezier(high, first.y, second.y)
  }
}
