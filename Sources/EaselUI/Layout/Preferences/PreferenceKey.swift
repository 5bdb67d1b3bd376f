/// Names a value that views hand up to those around them, and says how two such values combine.
public protocol PreferenceKey {
  associatedtype Value

  static var defaultValue: Value { get }
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  public static var defaultValue: Value { nil }
}

nonisolated extension View {
  /// Sets a preference, in place of any value from inside the view.
  public func preference<K: PreferenceKey>(key: K.Type = K.self, value: K.Value) -> some View {
    transformPreference(key) { $0 = value }
  }

  public func transformPreference<K: PreferenceKey>(
    _ key: K.Type = K.self, _ callback: @escaping (inout K.Value) -> Void
  ) -> some View {
    modifier(PreferenceWriter<K> { value, _ in callback(&value) })
  }

  /// Calls `action` with a preference's first value, and whenever that changes, before the frame is drawn.
  public func onPreferenceChange<K: PreferenceKey>(
    _ key: K.Type = K.self, perform action: @escaping (K.Value) -> Void
  ) -> some View
  where K.Value: Equatable {
    PreferenceObserver<Self, K>(content: self, action: action)
  }

  public func overlayPreferenceValue<K: PreferenceKey, V: View>(
    _ key: K.Type = K.self, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (K.Value) -> V
  ) -> some View {
    modifier(
      Decoration(
        .overlay, alignment: alignment,
        secondary: .deferred { transform($0.preference(key) ?? K.defaultValue) }))
  }

  public func backgroundPreferenceValue<K: PreferenceKey, V: View>(
    _ key: K.Type = K.self, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (K.Value) -> V
  ) -> some View {
    modifier(
      Decoration(
        .background, alignment: alignment,
        secondary: .deferred { transform($0.preference(key) ?? K.defaultValue) }))
  }
}

nonisolated struct PreferenceWriter<Own: PreferenceKey>: ElementModifier {
  let change: (inout Own.Value, GeometryProxy) -> Void

  func preference<Key: PreferenceKey>(_ key: Key.Type, below: Key.Value?, at place: GeometryProxy)
    -> Key.Value?
  {
    guard let writer = self as? PreferenceWriter<Key> else { return below }
    var value: Key.Value = below ?? Key.defaultValue
    writer.change(&value, place)
    return value
  }
}

private nonisolated struct PreferenceObserver<Content: View, Key: PreferenceKey>: View
where Key.Value: Equatable {
  /// Gathers the values of all the content's elements, since it may be a group.
  private final class Watch {
    var reported: Key.Value?
    var placed: [Element] = []
  }

  private nonisolated struct Reader: ElementModifier {
    let watch: Watch
    let action: (Key.Value) -> Void

    func didPlace(_ child: Element, in pass: FramePass) {
      watch.placed.append(child)
      guard watch.placed.count == 1 else { return }
      pass.checks.append { [watch, action] in
        let value: Key.Value = watch.placed.preference(Key.self) ?? Key.defaultValue
        watch.placed = []
        guard watch.reported != .some(value) else { return false }
        watch.reported = value
        action(value)
        return true
      }
    }
  }

  let content: Content
  let action: (Key.Value) -> Void
  private var watch: State<Watch> = State(wrappedValue: Watch())

  init(content: Content, action: @escaping (Key.Value) -> Void) {
    (self.content, self.action) = (content, action)
  }

  var body: some View { content.modifier(Reader(watch: watch.wrappedValue, action: action)) }
}

extension [Element] {
  /// The combined value of a preference; nil if no element sets it.
  func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    var combined: Key.Value?
    for case let next? in map({ $0.preference(key) }) {
      if var value = combined {
        Key.reduce(value: &value) { next }
        combined = value
      } else {
        combined = next
      }
    }
    return combined
  }
}
