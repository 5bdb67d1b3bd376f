/// Tracks of keyframes for the parts of a value, which run side by side.
public protocol Keyframes<Value> {
  associatedtype Value

  var _tracks: [_KeyframeTrack<Value>] { get }
}

public struct _KeyframeTrack<Root> {
  /// Given the value to start from: how long the track is, and how to set its part for a time.
  fileprivate let start: (Root) -> (duration: Double, set: (inout Root, Double) -> Void)
}

/// The keyframes of one part of a value.
public struct KeyframeTrack<Root, Value, Content: KeyframeTrackContent<Value>>: Keyframes {
  public let _tracks: [_KeyframeTrack<Root>]

  public init(
    _ keyPath: WritableKeyPath<Root, Value>,
    @KeyframeTrackContentBuilder<Value> content: () -> Content
  ) {
    self.init(keyPath, keyframes: content()._keyframes)
  }

  public init(@KeyframeTrackContentBuilder<Root> content: () -> Content) where Root == Value {
    self.init(\.self, keyframes: content()._keyframes)
  }

  fileprivate init(_ keyPath: WritableKeyPath<Root, Value>, keyframes: [_Keyframe<Value>]) {
    _tracks = [
      _KeyframeTrack { root in
        let path = KeyframePath(keyframes, from: root[keyPath: keyPath])
        return (path.duration, { $0[keyPath: keyPath] = path.value(at: $1) })
      }
    ]
  }
}

public struct _KeyframeTracks<Value>: Keyframes {
  public let _tracks: [_KeyframeTrack<Value>]
}

/// Gathers tracks, or the bare keyframes of a value that is itself animatable.
@resultBuilder
public struct KeyframesBuilder<Value> {
  public static func buildExpression<K: Keyframes<Value>>(_ expression: K) -> _KeyframeTracks<Value>
  {
    _KeyframeTracks(_tracks: expression._tracks)
  }

  public static func buildBlock() -> _KeyframeTracks<Value> { _KeyframeTracks(_tracks: []) }
  public static func buildPartialBlock(first: _KeyframeTracks<Value>) -> _KeyframeTracks<Value> {
    first
  }

  public static func buildPartialBlock(
    accumulated: _KeyframeTracks<Value>, next: _KeyframeTracks<Value>
  ) -> _KeyframeTracks<Value> {
    _KeyframeTracks(_tracks: accumulated._tracks + next._tracks)
  }

  public static func buildFinalResult(_ component: _KeyframeTracks<Value>) -> _KeyframeTracks<Value>
  { component }
}

extension KeyframesBuilder where Value: Animatable {
  public static func buildExpression<K: KeyframeTrackContent<Value>>(_ expression: K)
    -> _KeyframeList<Value>
  {
    _KeyframeList(_keyframes: expression._keyframes)
  }

  public static func buildPartialBlock(first: _KeyframeList<Value>) -> _KeyframeList<Value> {
    first
  }

  public static func buildPartialBlock(
    accumulated: _KeyframeList<Value>, next: _KeyframeList<Value>
  ) -> _KeyframeList<Value> {
    buildArray([accumulated, next])
  }

  public static func buildArray(_ components: [_KeyframeList<Value>]) -> _KeyframeList<Value> {
    KeyframeTrackContentBuilder.buildArray(components)
  }

  public static func buildEither(first component: _KeyframeList<Value>) -> _KeyframeList<Value> {
    component
  }
  public static func buildEither(second component: _KeyframeList<Value>) -> _KeyframeList<Value> {
    component
  }

  public static func buildFinalResult(_ component: _KeyframeList<Value>) -> _KeyframeTracks<Value> {
    _KeyframeTracks(
      _tracks: KeyframeTrack<Value, Value, _KeyframeList<Value>>(
        \.self, keyframes: component._keyframes
      )._tracks)
  }
}

/// A value at any time of its keyframes.
public struct KeyframeTimeline<Value> {
  private let initialValue: Value
  private let tracks: [(duration: Double, set: (inout Value, Double) -> Void)]

  public init(initialValue: Value, @KeyframesBuilder<Value> content: () -> some Keyframes<Value>) {
    self.init(initialValue, keyframes: content())
  }

  init(_ initialValue: Value, keyframes: some Keyframes<Value>) {
    self.initialValue = initialValue
    tracks = keyframes._tracks.map { $0.start(initialValue) }
  }

  /// That of the longest track.
  public var duration: TimeInterval { tracks.map(\.duration).max() ?? 0 }

  public func value(time: Double) -> Value {
    tracks.reduce(into: initialValue) { $1.set(&$0, time) }
  }

  public func value(progress: Double) -> Value { value(time: progress * duration) }
}
