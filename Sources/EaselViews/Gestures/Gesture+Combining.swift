extension Gesture {
  public func simultaneously<Other: Gesture>(with other: Other) -> SimultaneousGesture<Self, Other>
  { SimultaneousGesture(self, other) }
  public func sequenced<Other: Gesture>(before other: Other) -> SequenceGesture<Self, Other> {
    SequenceGesture(self, other)
  }
  public func exclusively<Other: Gesture>(before other: Other) -> ExclusiveGesture<Self, Other> {
    ExclusiveGesture(self, other)
  }
}

/// Two gestures that can happen at once.
public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture {
  public typealias Body = Never

  public struct Value {
    public var first: First.Value?
    public var second: Second.Value?
  }

  public var first: First
  public var second: Second

  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    let one = first.progress(of: touch, memory[0])
    let other = second.progress(of: touch, memory[1])
    let parts = [one.map { _ in }, other.map { _ in }]
    for index in parts.indices where parts[index].phase == .failed { memory[index].finish() }
    let live = parts.filter { $0.phase != .failed }
    if live.isEmpty { return _GestureProgress(.failed) }
    var both: _GestureProgress<Value> = _GestureProgress(
      live.allSatisfy(\.isOver)
        ? .ended : live.allSatisfy { $0.phase == .possible } ? .possible : .active,
      one.value == nil && other.value == nil ? nil : Value(first: one.value, second: other.value),
      wait: live.compactMap(\.wait).min(), yields: live.allSatisfy(\.yields))
    both.effects = live.flatMap(\.effects)
    return both
  }
}

extension SimultaneousGesture.Value: Equatable
where First.Value: Equatable, Second.Value: Equatable {}

/// A gesture that starts, within the same touch, once another has ended.
public struct SequenceGesture<First: Gesture, Second: Gesture>: Gesture {
  public typealias Body = Never

  public enum Value {
    case first(First.Value)
    case second(First.Value, Second.Value?)
  }

  public var first: First
  public var second: Second

  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    let one = first.progress(of: touch, memory[0])
    guard one.phase == .ended, let result = one.value else { return one.map(Value.first) }
    let handover: (point: CGPoint, age: Double) =
      memory.note as? (CGPoint, Double) ?? (touch.location, touch.age)
    memory.note = handover
    var rest = touch
    rest.start = handover.point
    rest.age = max(0, touch.age - handover.age)
    var other: _GestureProgress<Value> = second.progress(of: rest, memory[1]).map {
      .second(result, $0)
    }
    if other.phase == .possible {
      other.phase = .active
      other.value = other.value ?? .second(result, nil)
    }
    other.effects = one.effects + other.effects
    return other
  }
}

extension SequenceGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}

/// Two gestures, of which the second happens only if the first fails.
public struct ExclusiveGesture<First: Gesture, Second: Gesture>: Gesture {
  public typealias Body = Never

  public enum Value {
    case first(First.Value)
    case second(Second.Value)
  }

  public var first: First
  public var second: Second

  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    var one = first.progress(of: touch, memory[0]).map(Value.first)
    let other = second.progress(of: touch, memory[1]).map(Value.second)
    guard one.phase == .failed else {
      one.wait = [one.wait, other.wait].compactMap { $0 }.min()
      return one
    }
    memory[0].finish()
    return other
  }
}

extension ExclusiveGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
