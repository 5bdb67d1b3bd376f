/// One value's way through its keyframes, from a given start.
struct KeyframePath<Value: Animatable> {
  private typealias Data = Value.AnimatableData

  private let keyframes: [_Keyframe<Value>]
  /// For each keyframe, the data at a time since its start.
  private var legs: [(Double) -> Data] = []
  private var end: Value

  init(_ keyframes: [_Keyframe<Value>], from start: Value) {
    self.keyframes = keyframes
    end = start
    var velocity: Data = .zero
    for (index, keyframe) in keyframes.enumerated() {
      let from = end.animatableData
      let length = keyframe.duration
      let gap = keyframe.target.animatableData - from
      switch keyframe.way {
      case _ where length == 0:
        legs.append { _ in from + gap }
        velocity = .zero
      case .linear(let curve):
        legs.append { from + gap.scaled(by: curve.value(at: $0 / length)) }
        velocity = gap.scaled(by: curve.velocity(at: 1) / length)
      case .spring(let spring, let given):
        let first = given?.animatableData ?? velocity
        legs.append { from + spring.value(target: gap, initialVelocity: first, time: $0) }
        velocity = spring.velocity(target: gap, initialVelocity: first, time: length)
      case .cubic(let given, let wanted):
        let first = given?.animatableData ?? velocity
        let last =
          wanted?.animatableData
          ?? Self.velocity(between: keyframe, and: keyframes.dropFirst(index + 1).first, from: from)
        legs.append {
          from
            + Self.hermite(gap, first.scaled(by: length), last.scaled(by: length), at: $0 / length)
        }
        velocity = last
      }
      end = keyframe.target.showing(legs[index](length))
    }
  }

  var duration: Double { keyframes.reduce(0) { $0 + $1.duration } }

  func value(at time: Double) -> Value {
    var left = max(time, 0)
    for (keyframe, leg) in zip(keyframes, legs) {
      if left < keyframe.duration { return keyframe.target.showing(leg(left)) }
      left -= keyframe.duration
    }
    return end
  }

  /// The velocity with which a cubic keyframe hands over to the next.
  private static func velocity(
    between own: _Keyframe<Value>, and next: _Keyframe<Value>?, from start: Data
  ) -> Data {
    guard let next, next.duration > 0 else { return .zero }
    switch next.way {
    case .cubic(let given, _):
      return given?.animatableData
        ?? (next.target.animatableData - start).scaled(by: 1 / (own.duration + next.duration))
    case .linear(let curve):
      return (next.target.animatableData - own.target.animatableData).scaled(
        by: curve.velocity(at: 0) / next.duration)
    case .spring(_, let given): return given?.animatableData ?? .zero
    }
  }

  private static func hermite(_ gap: Data, _ first: Data, _ last: Data, at t: Double) -> Data {
    let rest = 1 - t
    let tangents: Data = first.scaled(by: t * rest * rest) - last.scaled(by: t * t * rest)
    return gap.scaled(by: t * t * (3 - 2 * t)) + tangents
  }
}
