/// A damped spring, and where it carries a value in time.
public struct Spring: Hashable, Sendable {
  /// Its period without damping, in seconds.
  public let response: Double
  /// 1 is the least that does not overshoot.
  public let dampingRatio: Double
  public private(set) var mass: Double = 1

  public init(response: Double, dampingRatio: Double) {
    self.response = response
    self.dampingRatio = dampingRatio
  }

  public init(duration: TimeInterval = 0.5, bounce: Double = 0) {
    self.init(response: duration, dampingRatio: bounce < 0 ? 1 / (1 + bounce) : 1 - bounce)
  }

  public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false)
  {
    let ratio = damping / (2 * (stiffness * mass).squareRoot())
    self.init(
      response: 2 * .pi * (mass / stiffness).squareRoot(),
      dampingRatio: allowOverDamping ? ratio : min(1, ratio))
    self.mass = mass
  }

  public init(settlingDuration: TimeInterval, dampingRatio: Double, epsilon: Double = 0.001) {
    let unit = Spring(response: 1, dampingRatio: dampingRatio).settlingDuration(
      speed: 0, epsilon: epsilon)
    self.init(response: settlingDuration / unit, dampingRatio: dampingRatio)
  }

  public static var smooth: Spring { smooth() }
  public static var snappy: Spring { snappy() }
  public static var bouncy: Spring { bouncy() }

  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: extraBounce)
  }
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.15 + extraBounce)
  }
  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.3 + extraBounce)
  }

  public var duration: TimeInterval { response }
  public var bounce: Double { dampingRatio > 1 ? 1 / dampingRatio - 1 : 1 - dampingRatio }
  public var stiffness: Double { mass * frequency * frequency }
  public var damping: Double { 2 * mass * dampingRatio * frequency }
  /// The time after which it stays within a thousandth of a change.
  public var settlingDuration: TimeInterval { settlingDuration(speed: 0, epsilon: 0.001) }

  private var frequency: Double { 2 * .pi / response }

  /// - Parameter speed: At the start, in changes a second.
  func settlingDuration(speed: Double, epsilon: Double) -> Double {
    guard response > 0, dampingRatio >= 0 else { return 0 }
    let decay: Double =
      dampingRatio <= 1
      ? dampingRatio * frequency
      : frequency / (dampingRatio + (dampingRatio * dampingRatio - 1).squareRoot())
    // Near critical damping the envelope is (1 + ωt) times the exponential, which takes 2.3 more.
    let foldings: Double = -log(epsilon) + 2.3 * min(dampingRatio, 1) + log1p(speed / frequency)
    return (foldings / decay).clamped(to: 0...Double.infinity)
  }

  /// The motion is a sum of these two: one starts at 1, and one at 0 with a speed of 1.
  private func modes(at time: Double) -> (even: Double, odd: Double) {
    guard response > 0 else { return (0, 0) }
    let beat = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
    let fading = -dampingRatio * frequency * time
    if beat < 1e-6 { return (exp(fading), exp(fading) * time) }
    if dampingRatio < 1 {
      return (exp(fading) * cos(beat * time), exp(fading) * sin(beat * time) / beat)
    }
    let slow = exp(fading + beat * time)
    let fast = exp(fading - beat * time)
    return ((slow + fast) / 2, (slow - fast) / (2 * beat))
  }

  /// Where a value that starts at zero has got to.
  public func value<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, time: TimeInterval)
    -> V
  {
    let (even, odd) = modes(at: time)
    let drag = response > 0 ? dampingRatio * frequency : 0
    return target.scaled(by: 1 - even - drag * odd) + initialVelocity.scaled(by: odd)
  }

  public func velocity<V: VectorArithmetic>(
    target: V, initialVelocity: V = .zero, time: TimeInterval
  ) -> V {
    guard response > 0 else { return .zero }
    let (even, odd) = modes(at: time)
    return target.scaled(by: frequency * frequency * odd)
      + initialVelocity.scaled(by: even - dampingRatio * frequency * odd)
  }

  public func force<V: VectorArithmetic>(target: V, position: V, velocity: V) -> V {
    (target - position).scaled(by: stiffness) - velocity.scaled(by: damping)
  }

  public func update<V: VectorArithmetic>(
    value: inout V, velocity: inout V, target: V, deltaTime: TimeInterval
  ) {
    let gap = target - value
    value += self.value(target: gap, initialVelocity: velocity, time: deltaTime)
    velocity = self.velocity(target: gap, initialVelocity: velocity, time: deltaTime)
  }

  public func settlingDuration<V: VectorArithmetic>(
    target: V, initialVelocity: V = .zero, epsilon: Double
  ) -> TimeInterval {
    let size = max(target.magnitudeSquared.squareRoot(), epsilon)
    return settlingDuration(
      speed: initialVelocity.magnitudeSquared.squareRoot() / size, epsilon: epsilon / size)
  }
}
