// The same motion, between two animatable values.
extension Spring {
  public func value<V: Animatable>(fromValue: V, toValue: V, initialVelocity: V, time: TimeInterval)
    -> V
  {
    let gap = toValue.animatableData - fromValue.animatableData
    return fromValue.showing(
      fromValue.animatableData
        + value(target: gap, initialVelocity: initialVelocity.animatableData, time: time))
  }

  public func velocity<V: Animatable>(
    fromValue: V, toValue: V, initialVelocity: V, time: TimeInterval
  ) -> V {
    let gap = toValue.animatableData - fromValue.animatableData
    return fromValue.showing(
      velocity(target: gap, initialVelocity: initialVelocity.animatableData, time: time))
  }

  public func force<V: Animatable>(fromValue: V, toValue: V, position: V, velocity: V) -> V {
    fromValue.showing(
      force(
        target: toValue.animatableData, position: position.animatableData,
        velocity: velocity.animatableData))
  }

  public func settlingDuration<V: Animatable>(
    fromValue: V, toValue: V, initialVelocity: V, epsilon: Double
  ) -> TimeInterval {
    settlingDuration(
      target: toValue.animatableData - fromValue.animatableData,
      initialVelocity: initialVelocity.animatableData, epsilon: epsilon)
  }
}

extension Animatable {
  /// A copy with other animatable data.
  package func showing(_ data: AnimatableData) -> Self {
    var copy = self
    copy.animatableData = data
    return copy
  }
}
