/// A pinch. With a mouse, it is the wheel with Ctrl held.
public struct MagnifyGesture: Gesture {
  public typealias Body = Never

  public struct Value: Equatable, Sendable {
    public var time: Date
    public var magnification: CGFloat
    public var velocity: CGFloat
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public var minimumScaleDelta: CGFloat

  public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    touch.pinching(memory) { abs($0.factor - 1) >= minimumScaleDelta.native }.map {
      Value(
        time: touch.date, magnification: $0.factor, velocity: $0.factorVelocity,
        startAnchor: touch.anchor, startLocation: touch.convert(touch.start, to: .local))
    }
  }
}

/// A pinch, whose value is the factor alone.
public struct MagnificationGesture: Gesture {
  public typealias Body = Never
  public typealias Value = CGFloat

  public var minimumScaleDelta: CGFloat

  public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<CGFloat> {
    MagnifyGesture(minimumScaleDelta: minimumScaleDelta)._progress(of: touch, memory: memory)
      .map(\.magnification)
  }
}

/// A twist of two touches. With a mouse, it is the wheel with Alt held.
public struct RotateGesture: Gesture {
  public typealias Body = Never

  public struct Value: Equatable, Sendable {
    public var time: Date
    public var rotation: Angle
    public var velocity: Angle
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public var minimumAngleDelta: Angle

  public init(minimumAngleDelta: Angle = .degrees(1)) { self.minimumAngleDelta = minimumAngleDelta }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    touch.pinching(memory) { abs($0.angle.radians) >= minimumAngleDelta.radians }.map {
      Value(
        time: touch.date, rotation: $0.angle, velocity: $0.angleVelocity, startAnchor: touch.anchor,
        startLocation: touch.convert(touch.start, to: .local))
    }
  }
}

/// A twist of two touches, whose value is the angle alone.
public struct RotationGesture: Gesture {
  public typealias Body = Never
  public typealias Value = Angle

  public var minimumAngleDelta: Angle

  public init(minimumAngleDelta: Angle = .degrees(1)) { self.minimumAngleDelta = minimumAngleDelta }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Angle> {
    RotateGesture(minimumAngleDelta: minimumAngleDelta)._progress(of: touch, memory: memory)
      .map(\.rotation)
  }
}

extension _Touch {
  /// The progress of a gesture that begins once the pinch is large enough.
  fileprivate func pinching(_ memory: _GestureMemory, isEnough: (Pinch) -> Bool)
    -> _GestureProgress<Pinch>
  {
    guard let pinch else { return _GestureProgress(.failed) }
    if isEnough(pinch) { memory.note = true }
    // One that the pinch does not suit must not hold up another that it does.
    if memory.note == nil { return _GestureProgress(isDown ? .possible : .failed, yields: true) }
    return _GestureProgress(isDown ? .active : .ended, pinch)
  }

  fileprivate var anchor: UnitPoint {
    let point = convert(start, to: .local)
    let size = element?.frame.size ?? .zero
    return UnitPoint(x: point.x / max(size.width, 1e-9), y: point.y / max(size.height, 1e-9))
  }
}
