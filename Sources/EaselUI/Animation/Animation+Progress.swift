extension Animation {
  /// In seconds, delays and repeats included. Infinite if it never ends.
  var duration: Double { duration(through: steps[...]) }

  /// How far the change has got after `time` seconds: 0 at the start, and 1 at rest.
  func progress(at time: Double) -> Double {
    let value: Double = progress(at: time, through: steps[...])
    return value.isFinite ? value : 1
  }

  private func duration(through steps: ArraySlice<Step>) -> Double {
    guard let last = steps.last else { return curve.duration }
    let inner: Double = duration(through: steps.dropLast())
    let total: Double =
      switch last {
      case .delay(let delay): inner + delay
      case .speed(let speed): speed > 0 ? inner / speed : .infinity
      case .repeated(let count, _): inner * (count.map { Double(max($0, 1)) } ?? .infinity)
      }
    return total.clamped(to: 0...Double.infinity)
  }

  private func progress(at time: Double, through steps: ArraySlice<Step>) -> Double {
    guard let last = steps.last else { return curve.progress(at: time) }
    let inner: ArraySlice<Step> = steps.dropLast()
    switch last {
    case .delay(let delay): return time < delay ? 0 : progress(at: time - delay, through: inner)
    case .speed(let speed): return progress(at: time * max(speed, 0), through: inner)
    case .repeated(_, let autoreverses):
      if time >= duration(through: steps) { return 1 }
      let length: Double = duration(through: inner)
      let value: Double = progress(at: time.truncatingRemainder(dividingBy: length), through: inner)
      let isOddLeg: Bool = (time / length).truncatingRemainder(dividingBy: 2) >= 1
      return autoreverses && isOddLeg ? 1 - value : value
    }
  }
}

extension Animation.Curve {
  /// A spring is taken to be at rest once it stays within a thousandth of the change.
  fileprivate var duration: Double {
    switch self {
    case .timing(_, _, let duration): return duration.clamped(to: 0...Double.infinity)
    case .spring(let response, let damping, let velocity):
      guard response > 0, damping >= 0 else { return 0 }
      let frequency: Double = 2 * .pi / response
      let decay: Double =
        damping <= 1
        ? damping * frequency : frequency / (damping + (damping * damping - 1).squareRoot())
      // Near critical damping the envelope is (1 + ωt) times the exponential, which takes 9.2 in place of 6.9.
      let foldings: Double = 6.9 + 2.3 * min(damping, 1) + log1p(abs(velocity) / frequency)
      return (foldings / decay).clamped(to: 0...Double.infinity)
    }
  }

  fileprivate func progress(at time: Double) -> Double {
    guard time < duration else { return 1 }
    switch self {
    case .timing(let first, let second, let duration):
      return Self.ease(max(time, 0) / duration, first, second)
    case .spring(let response, let damping, let velocity):
      let frequency: Double = 2 * .pi / response
      let beat: Double = frequency * abs(1 - damping * damping).squareRoot()
      let lead: Double = damping * frequency - velocity
      let fading: Double = -damping * frequency * time
      if beat < 1e-6 { return 1 - exp(fading) * (1 + lead * time) }
      if damping < 1 {
        return 1 - exp(fading) * (cos(beat * time) + lead / beat * sin(beat * time))
      }
      let (slow, fast): (Double, Double) = (exp(fading + beat * time), exp(fading - beat * time))
      return 1 - (slow + fast + lead / beat * (slow - fast)) / 2
    }
  }

  /// The height of a Bézier timing curve at `x`, by bisection.
  static func ease(_ x: Double, _ first: CGPoint, _ second: CGPoint) -> Double {
    func bezier(_ t: Double, _ near: CGFloat, _ far: CGFloat) -> Double {
      let rest: Double = 1 - t
      return 3 * rest * t * (rest * near.native + t * far.native) + t * t * t
    }
    if x <= 0 || (first.x == first.y && second.x == second.y) { return x }
    var (low, high): (Double, Double) = (0, 1)
    for _ in 0..<30 {
      let middle: Double = (low + high) / 2
      if bezier(middle, first.x, second.x) < x { low = middle } else { high = middle }
    }
    return bezier(high, first.y, second.y)
  }
}
