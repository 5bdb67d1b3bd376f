/// Keyframes for one animatable value, in order.
public protocol KeyframeTrackContent<Value> {
  associatedtype Value: Animatable

  var _keyframes: [_Keyframe<Value>] { get }
}

/// A value to reach, and the way there.
public struct _Keyframe<Value: Animatable> {
  enum Interpolation {
    case linear(UnitCurve)
    case cubic(start: Value?, end: Value?)
    case spring(Spring, start: Value?)
  }

  let target: Value
  let duration: Double
  let way: Interpolation

  init(_ target: Value, duration: Double, way: Interpolation) {
    self.target = target
    self.duration = duration.clamped(to: 0...1e9)
    self.way = way
  }
}

public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: [_Keyframe<Value>]

  public init(_ to: Value, duration: TimeInterval, timingCurve: UnitCurve = .linear) {
    _keyframes = [_Keyframe(to, duration: duration, way: .linear(timingCurve))]
  }
}

/// A curve that joins its neighbours smoothly. Several in a row make a Catmull–Rom spline.
public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: [_Keyframe<Value>]

  public init(
    _ to: Value, duration: TimeInterval, startVelocity: Value? = nil, endVelocity: Value? = nil
  ) {
    _keyframes = [
      _Keyframe(to, duration: duration, way: .cubic(start: startVelocity, end: endVelocity))
    ]
  }
}

/// A spring towards a value. If its time runs out first, the next keyframe starts from where it has got to.
public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: [_Keyframe<Value>]

  public init(
    _ to: Value, duration: TimeInterval? = nil, spring: Spring = Spring(),
    startVelocity: Value? = nil
  ) {
    _keyframes = [
      _Keyframe(
        to, duration: duration ?? spring.settlingDuration,
        way: .spring(spring, start: startVelocity))
    ]
  }
}

/// A jump.
public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: [_Keyframe<Value>]

  public init(_ to: Value) { _keyframes = [_Keyframe(to, duration: 0, way: .linear(.linear))] }
}

public struct _KeyframeList<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: [_Keyframe<Value>]
}

@resultBuilder
public struct KeyframeTrackContentBuilder<Value: Animatable> {
  public static func buildExpression<K: KeyframeTrackContent<Value>>(_ expression: K)
    -> _KeyframeList<Value>
  {
    _KeyframeList(_keyframes: expression._keyframes)
  }

  public static func buildBlock() -> _KeyframeList<Value> { buildArray([]) }
  public static func buildPartialBlock(first: _KeyframeList<Value>) -> _KeyframeList<Value> {
    first
  }

  public static func buildPartialBlock(
    accumulated: _KeyframeList<Value>, next: _KeyframeList<Value>
  ) -> _KeyframeList<Value> {
    buildArray([accumulated, next])
  }

  public static func buildArray(_ components: [_KeyframeList<Value>]) -> _KeyframeList<Value> {
    _KeyframeList(_keyframes: components.flatMap(\._keyframes))
  }

  public static func buildEither(first component: _KeyframeList<Value>) -> _KeyframeList<Value> {
    component
  }
  public static func buildEither(second component: _KeyframeList<Value>) -> _KeyframeList<Value> {
    component
  }
}
