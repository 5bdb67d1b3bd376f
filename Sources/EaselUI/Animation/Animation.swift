/// The timing of a change.
public struct Animation: Hashable, Sendable {
  /// How progress goes from 0 to 1.
  enum Curve: Hashable {
    /// A cubic Bézier from (0, 0) to (1, 1), by its control points.
    case timing(CGPoint, CGPoint, duration: Double)
    /// A spring of unit mass. `response` is its undamped period.
    case spring(response: Double, dampingFraction: Double, initialVelocity: Double = 0)
  }

  /// A change to the flow of time, applied in order.
  enum Step: Hashable {
    case delay(Double)
    case speed(Double)
    /// A nil count never ends.
    case repeated(count: Int?, autoreverses: Bool)
  }

  let curve: Curve
  private(set) var steps: [Step] = []

  public static let `default`: Animation = spring(response: 0.55, dampingFraction: 1)

  public static func timingCurve(
    _ p1x: Double, _ p1y: Double, _ p2x: Double, _ p2y: Double, duration: TimeInterval = 0.35
  ) -> Animation {
    Animation(curve: .timing(CGPoint(x: p1x, y: p1y), CGPoint(x: p2x, y: p2y), duration: duration))
  }

  public static func linear(duration: TimeInterval) -> Animation {
    timingCurve(0, 0, 1, 1, duration: duration)
  }
  public static func easeIn(duration: TimeInterval) -> Animation {
    timingCurve(0.42, 0, 1, 1, duration: duration)
  }
  public static func easeOut(duration: TimeInterval) -> Animation {
    timingCurve(0, 0, 0.58, 1, duration: duration)
  }
  public static func easeInOut(duration: TimeInterval) -> Animation {
    timingCurve(0.42, 0, 0.58, 1, duration: duration)
  }

  public static var linear: Animation { linear(duration: 0.35) }
  public static var easeIn: Animation { easeIn(duration: 0.35) }
  public static var easeOut: Animation { easeOut(duration: 0.35) }
  public static var easeInOut: Animation { easeInOut(duration: 0.35) }

  @_disfavoredOverload
  public static func spring(
    response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0
  ) -> Animation {
    Animation(curve: .spring(response: response, dampingFraction: dampingFraction))
  }

  public static func spring(
    duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0
  ) -> Animation {
    spring(response: duration, dampingFraction: bounce < 0 ? 1 / (1 + bounce) : 1 - bounce)
  }

  public static func interactiveSpring(
    response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(response: response, dampingFraction: dampingFraction)
  }

  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  ) -> Animation {
    let fraction: Double = min(1, damping / (2 * (stiffness * mass).squareRoot()))
    return Animation(
      curve: .spring(
        response: 2 * .pi * (mass / stiffness).squareRoot(), dampingFraction: fraction,
        initialVelocity: initialVelocity))
  }

  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(duration: duration, bounce: extraBounce)
  }
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(duration: duration, bounce: 0.15 + extraBounce)
  }
  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(duration: duration, bounce: 0.3 + extraBounce)
  }

  public static var spring: Animation { smooth() }
  public static var smooth: Animation { smooth() }
  public static var snappy: Animation { snappy() }
  public static var bouncy: Animation { bouncy() }

  public func delay(_ delay: TimeInterval) -> Animation {
    Animation(curve: curve, steps: steps + [.delay(delay)])
  }
  public func speed(_ speed: Double) -> Animation {
    Animation(curve: curve, steps: steps + [.speed(speed)])
  }

  public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
    Animation(
      curve: curve, steps: steps + [.repeated(count: repeatCount, autoreverses: autoreverses)])
  }

  public func repeatForever(autoreverses: Bool = true) -> Animation {
    Animation(curve: curve, steps: steps + [.repeated(count: nil, autoreverses: autoreverses)])
  }
}
