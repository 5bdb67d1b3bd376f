extension Animation {
  /// In seconds, delays and repeats included. Infinite if it never ends.
  package var duration: Double { duration(through: steps[...]) }

  /// When what follows may start: for a spring, after one period, though it still moves.
  package var logicalDuration: Double {
    guard case .spring(let spring, _) = curve else { return duration }
    return Animation(curve: .timing(.linear, duration: spring.response), steps: steps).duration
  }

  /// How far the change has got after `time` seconds: 0 at the start, and 1 at rest.
  package func progress(at time: Double) -> Double {
    let value = progress(at: time, through: steps[...])
    return value.isFinite ? value : 1
  }

  private func duration(through steps: ArraySlice<Step>) -> Double {
    guard let last = steps.last else { return curve.duration }
    let inner = duration(through: steps.dropLast())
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
    let inner = steps.dropLast()
    switch last {
    case .delay(let delay): return time < delay ? 0 : progress(at: time - delay, through: inner)
    case .speed(let speed): return progress(at: time * max(speed, 0), through: inner)
    case .repeated(_, let autoreverses):
      if time >= duration(through: steps) { return 1 }
      let length = duration(through: inner)
      let value = progress(at: time.truncatingRemainder(dividingBy: length), through: inner)
      let isOddLeg = (time / length).truncatingRemainder(dividingBy: 2) >= 1
      return autoreverses && isOddLeg ? 1 - value : value
    }
  }
}

extension Animation.Curve {
  fileprivate var duration: Double {
    switch self {
    case .timing(_, let duration): duration.clamped(to: 0...Double.infinity)
    case .spring(let spring, let velocity):
      spring.settlingDuration(speed: abs(velocity), epsilon: 0.001)
    case .custom(let samples): samples.duration
    }
  }

  fileprivate func progress(at time: Double) -> Double {
    guard time < duration else { return 1 }
    return switch self {
    case .timing(let curve, let duration): curve.value(at: time / duration)
    case .spring(let spring, let velocity):
      spring.value(target: 1, initialVelocity: velocity, time: time)
    case .custom(let samples): samples.progress(at: time)
    }
  }
}
