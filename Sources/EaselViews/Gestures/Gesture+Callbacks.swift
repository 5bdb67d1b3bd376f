extension Gesture {
  public func onEnded(_ action: @escaping (Value) -> Void) -> _EndedGesture<Self> {
    _EndedGesture(base: self, action: action)
  }

  public func onChanged(_ action: @escaping (Value) -> Void) -> _ChangedGesture<Self>
  where Value: Equatable {
    _ChangedGesture(base: self, isRepeat: ==, action: action)
  }

  /// Keeps `state` up to date while the gesture lasts.
  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  ) -> GestureStateGesture<Self, State> {
    GestureStateGesture(base: self, state: state, update: body)
  }

  public func map<T>(_ body: @escaping (Value) -> T) -> AnyGesture<T> {
    AnyGesture { _progress(of: $0, memory: $1).map(body) }
  }

  /// Calls `action` with true when the gesture first has a value, and with false when it is over.
  package func whileHeld(_ action: @escaping (Bool) -> Void) -> AnyGesture<Value> {
    AnyGesture { touch, memory in
      var progress = self.progress(of: touch, memory[0])
      guard progress.value != nil, !progress.isOver else { return progress }
      progress.effects.insert(
        {
          if memory.reset == nil { action(true) }
          memory.reset = { action(false) }
        }, at: 0)
      return progress
    }
  }
}

public struct _EndedGesture<Base: Gesture>: Gesture {
  public typealias Value = Base.Value
  public typealias Body = Never

  let base: Base
  let action: (Value) -> Void

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    var progress = base.progress(of: touch, memory[0])
    guard progress.phase == .ended, let value = progress.value else { return progress }
    var pending: ((Value) -> Void)? = action
    progress.effects.append { pending.take()?(value) }
    return progress
  }
}

public struct _ChangedGesture<Base: Gesture>: Gesture {
  public typealias Value = Base.Value
  public typealias Body = Never

  let base: Base
  let isRepeat: (Value, Value) -> Bool
  let action: (Value) -> Void

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    var progress = base.progress(of: touch, memory[0])
    guard !progress.isOver, let value = progress.value else { return progress }
    progress.effects.append {
      if let last = memory.note as? [Value], isRepeat(last[0], value) { return }
      memory.note = [value]
      action(value)
    }
    return progress
  }
}
