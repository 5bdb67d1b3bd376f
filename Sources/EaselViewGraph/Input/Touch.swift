/// All that gestures know of a touch: a press of the pointer and what followed, or a pinch.
public struct _Touch {
  /// On the screen.
  package var start: CGPoint
  package var location: CGPoint
  /// In points a second.
  package var velocity: CGSize = .zero
  package var isDown: Bool = true
  /// More than one in a double tap.
  package var presses: Int = 1
  /// Seconds since the last press or release.
  package var age: Double = 0
  /// That of the last movement.
  package var date: Date
  package var pinch: Pinch?
  /// Whether no further press can belong to this touch.
  package var isFinal: Bool = false
  /// The one that the gesture is attached to.
  package var element: Element?

  package struct Pinch {
    package var factor: Double = 1
    package var angle: Angle = .zero
    package var factorVelocity: Double = 0
    package var angleVelocity: Angle = .zero
  }

  /// How far a touch moves before it counts as a drag among rival gestures.
  package static let slop: Double = 10

  package var distance: Double { (Point(location) - Point(start)).length }

  package func convert(_ point: CGPoint, to space: CoordinateSpace) -> CGPoint {
    element?.convert(point, to: space) ?? point
  }
}

package enum GesturePhase {
  case possible, active, ended, failed
}

/// How far a gesture has got with a touch.
public struct _GestureProgress<Value> {
  package var phase: GesturePhase
  package var value: Value?
  /// What the gesture's callbacks would do. They run only if it is not waiting for a rival.
  package var effects: [() -> Void] = []
  /// After how many seconds it may change with no new input.
  package var wait: Double?
  /// Whether it gives way to a rival that the touch has moved for.
  package var yields: Bool = false

  package init(
    _ phase: GesturePhase, _ value: Value? = nil, wait: Double? = nil, yields: Bool = false
  ) {
    self.phase = phase
    self.value = value
    self.wait = wait
    self.yields = yields
  }

  package var isOver: Bool { phase == .ended || phase == .failed }

  package func map<Other>(_ transform: (Value) -> Other) -> _GestureProgress<Other> {
    var other = _GestureProgress<Other>(
      phase, value.map(transform), wait: wait, yields: yields)
    other.effects = effects
    return other
  }
}

/// What a gesture keeps during one touch. Gestures themselves are made anew as state changes.
public final class _GestureMemory {
  package var note: Any?
  /// Undoes what the gesture's effects have done.
  package var reset: (() -> Void)?
  /// Its progress, once that can no longer change.
  fileprivate var verdict: Any?
  private var parts: [Int: _GestureMemory] = [:]

  package subscript(part: Int) -> _GestureMemory {
    let memory = parts[part] ?? _GestureMemory()
    parts[part] = memory
    return memory
  }

  package func finish() {
    for part in parts.values { part.finish() }
    reset.take()?()
  }
}

extension Gesture {
  /// Effects may be run more than once after the end, so each guards itself.
  package func progress(of touch: _Touch, _ memory: _GestureMemory) -> _GestureProgress<Value> {
    if let verdict = memory.verdict as? _GestureProgress<Value> { return verdict }
    let progress = _progress(of: touch, memory: memory)
    if progress.isOver { memory.verdict = progress }
    return progress
  }
}
