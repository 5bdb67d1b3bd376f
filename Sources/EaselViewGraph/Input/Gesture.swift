/// A way of touching a view, which yields values as it goes.
public protocol Gesture<Value> {
  associatedtype Value
  associatedtype Body: Gesture

  var body: Body { get }

  func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value>
}

extension Gesture {
  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    guard Body.self != Never.self else { return _GestureProgress(.failed) }
    return body._progress(of: touch, memory: memory) as? _GestureProgress<Value>
      ?? _GestureProgress(.failed)
  }
}

extension Gesture where Body == Never {
  public var body: Never { preconditionFailure("\(Self.self) has no body to read") }
}

extension Never: Gesture {
  public typealias Value = Never
}

extension Optional: Gesture where Wrapped: Gesture {
  public typealias Value = Wrapped.Value

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    self?._progress(of: touch, memory: memory) ?? _GestureProgress(.failed)
  }
}

/// A gesture whose type is hidden.
public struct AnyGesture<Value>: Gesture {
  public typealias Body = Never

  let progress: (_Touch, _GestureMemory) -> _GestureProgress<Value>

  public init<T: Gesture<Value>>(_ gesture: T) { progress = gesture._progress }

  package init(progress: @escaping (_Touch, _GestureMemory) -> _GestureProgress<Value>) {
    self.progress = progress
  }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    progress(touch, memory)
  }
}

/// Which gestures are live: the one being added, and those of the view's content.
public struct GestureMask: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let none: GestureMask = []
  public static let gesture: GestureMask = GestureMask(rawValue: 1)
  public static let subviews: GestureMask = GestureMask(rawValue: 2)
  public static let all: GestureMask = [.gesture, .subviews]
}
