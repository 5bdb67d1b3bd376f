/// A value that a gesture sets, and that returns to its initial value when the gesture is over.
@propertyWrapper
public struct GestureState<Value>: DynamicProperty {
  private let initialValue: Value
  private let willReset: (Value, inout Transaction) -> Void
  fileprivate var state: State<Value>

  public init(wrappedValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
    initialValue = wrappedValue
    willReset = reset
    state = State(wrappedValue: wrappedValue)
  }

  public init(wrappedValue: Value, resetTransaction: Transaction) {
    self.init(wrappedValue: wrappedValue) { $1 = resetTransaction }
  }

  public init(wrappedValue: Value) { self.init(wrappedValue: wrappedValue) { _, _ in } }
  public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

  public init(initialValue: Value, resetTransaction: Transaction) {
    self.init(wrappedValue: initialValue, resetTransaction: resetTransaction)
  }

  public var wrappedValue: Value { state.wrappedValue }
  public var projectedValue: GestureState<Value> { self }

  fileprivate func reset() {
    var transaction = Transaction()
    willReset(wrappedValue, &transaction)
    withTransaction(transaction) { state.wrappedValue = initialValue }
  }
}

extension GestureState where Value: ExpressibleByNilLiteral {
  public init(resetTransaction: Transaction = Transaction()) {
    self.init(wrappedValue: nil, resetTransaction: resetTransaction)
  }
}

extension GestureState: Diffable {
  package func isSame(as other: GestureState) -> Bool { state.isSame(as: other.state) }
}

public struct GestureStateGesture<Base: Gesture, State>: Gesture {
  public typealias Value = Base.Value
  public typealias Body = Never

  let base: Base
  let state: GestureState<State>
  let update: (Value, inout State, inout Transaction) -> Void

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    var progress = base.progress(of: touch, memory[0])
    if progress.isOver {
      progress.effects.append { [weak memory] in memory?.reset.take()?() }
    } else if let value = progress.value {
      progress.effects.append {
        var next = state.wrappedValue
        var transaction = Transaction()
        update(value, &next, &transaction)
        withTransaction(transaction) { state.state.wrappedValue = next }
        memory.reset = state.reset
      }
    }
    return progress
  }
}
