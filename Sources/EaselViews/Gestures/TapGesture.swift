/// One or more quick touches.
public struct TapGesture: Gesture {
  public typealias Body = Never
  public typealias Value = Void

  public var count: Int

  public init(count: Int = 1) { self.count = count }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Void> {
    let limit = touch.isDown ? 0.75 : 0.35
    if touch.pinch != nil || touch.distance > 45 { return _GestureProgress(.failed) }
    if !touch.isDown && touch.presses >= count { return _GestureProgress(.ended, ()) }
    return touch.age >= limit || touch.isFinal
      ? _GestureProgress(.failed)
      : _GestureProgress(.possible, wait: limit - touch.age, yields: true)
  }
}

/// One or more quick touches, and where they were.
public struct SpatialTapGesture: Gesture {
  public typealias Body = Never

  public struct Value: Equatable, Sendable {
    public var location: CGPoint
  }

  public var count: Int
  public var coordinateSpace: CoordinateSpace

  public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
    self.count = count
    self.coordinateSpace = coordinateSpace
  }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    TapGesture(count: count)._progress(of: touch, memory: memory).map {
      Value(location: touch.convert(touch.location, to: coordinateSpace))
    }
  }
}

/// A touch that stays in place.
public struct LongPressGesture: Gesture {
  public typealias Body = Never
  public typealias Value = Bool

  public var minimumDuration: Double
  public var maximumDistance: CGFloat

  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
    self.minimumDuration = minimumDuration
    self.maximumDistance = maximumDistance
  }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Bool> {
    guard touch.isDown, touch.pinch == nil, touch.distance <= maximumDistance.native else {
      return _GestureProgress(.failed)
    }
    return touch.age >= minimumDuration
      ? _GestureProgress(.ended, true)
      : _GestureProgress(.possible, true, wait: minimumDuration - touch.age, yields: true)
  }
}

/// The press of a control: however long it lasts, it counts if it is released on or near the
/// control. Its value is whether it would count.
package struct PressGesture: Gesture {
  package init() {}

  package typealias Body = Never
  package typealias Value = Bool

  package func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Bool> {
    let bounds = CGRect(origin: .zero, size: touch.element?.shownFrame.size ?? .zero)
    let isNear =
      touch.distance < _Touch.slop
      || bounds.insetBy(dx: -10, dy: -10).contains(touch.convert(touch.location, to: .local))
    if touch.pinch != nil || (!touch.isDown && !isNear) { return _GestureProgress(.failed) }
    return _GestureProgress(touch.isDown ? .possible : .ended, isNear, yields: true)
  }
}
