/// All that gestures know of a touch: a press of the pointer and what followed, or a pinch.
public struct _Touch {
  /// On the stage.
  var start: CGPoint
  var location: CGPoint
  /// In points a second.
  var velocity: CGSize = .zero
  var isDown: Bool = true
  /// More than one in a double tap.
  var presses: Int = 1
  /// Seconds since the last press or release.
  var age: Double = 0
  /// That of the last movement.
  var date: Date
  var pinch: Pinch?
  /// Whether no further press can belong to this touch.
  var isFinal: Bool = false
  /// The one that the gesture is attached to.
  var element: Element?

  struct Pinch {
    var factor: Double = 1
    var angle: Angle = .zero
    var factorVelocity: Double = 0
    var angleVelocity: Angle = .zero
  }

  /// How far a touch moves before it counts as a drag in a contest of gestures.
  static let slop: Double = 10

  var distance: Double { (Point(location) - Point(start)).length }

  func convert(_ point: CGPoint, to space: CoordinateSpace) -> CGPoint {
    element?.convert(point, to: space) ?? point
  }
}

enum GesturePhase {
  case possible, active, ended, failed
}

/// How far a gesture has got with a touch.
public struct _GestureProgress<Value> {
  var phase: GesturePhase
  var value: Value?
  /// What the gesture's callbacks would do. They run only if it is not waiting for a rival.
  var effects: [() -> Void] = []
  /// After how many seconds it may change with no new input.
  var wait: Double?
  /// Whether it gives way to a rival that the touch has moved for.
  var yields: Bool = false

  init(_ phase: GesturePhase, _ value: Value? = nil, wait: Double? = nil, yields: Bool = false) {
    self.phase = phase
    self.value = value
    self.wait = wait
    self.yields = yields
  }

  var isOver: Bool { phase == .ended || phase == .failed }

  func map<Other>(_ transform: (Value) -> Other) -> _GestureProgress<Other> {
    var other = _GestureProgress<Other>(
      phase, value.map(transform), wait: wait, yields: yields)
    other.effects = effects
    return other
  }
}

/// What a gesture keeps during one touch. Gestures themselves are made anew as state changes.
public final class _GestureMemory {
  var note: Any?
  /// Undoes what the gesture's effects have done.
  var reset: (() -> Void)?
  /// Its progress, once that can no longer change.
  fileprivate var verdict: Any?
  private var parts: [Int: _GestureMemory] = [:]

  subscript(part: Int) -> _GestureMemory {
    let memory = parts[part] ?? _GestureMemory()
    parts[part] = memory
    return memory
  }

  func finish() {
    for part in parts.values { part.finish() }
    reset.take()?()
  }
}

extension Gesture {
  /// Effects may be run more than once after the end, so each guards itself.
  func progress(of touch: _Touch, _ memory: _GestureMemory) -> _GestureProgress<Value> {
    if let verdict = memory.verdict as? _GestureProgress<Value> { return verdict }
    let progress = _progress(of: touch, memory: memory)
    if progress.isOver { memory.verdict = progress }
    return progress
  }
}
