/// A value in `UserDefaults`, which views follow as they do state.
///
/// It reaches the disk only from a program's own window. A render, a preview or a test keeps it in memory.
@propertyWrapper
public struct AppStorage<Value>: DynamicProperty {
  private let read: () -> Value
  private let write: (Value) -> Void

  /// `Stored` is what the defaults hold for a value.
  private init<Stored>(
    _ fallback: Value, _ key: String, _ store: UserDefaults?, encode: @escaping (Value) -> Stored?,
    decode: @escaping (Stored) -> Value?
  ) {
    let store = store ?? .standard
    read = {
      StoredDefaults.object(key, in: store).flatMap { $0 as? Stored }.flatMap(decode) ?? fallback
    }
    write = { StoredDefaults.set(encode($0), key, in: store) }
  }

  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
  where Value: _StoredDefault {
    self.init(wrappedValue, key, store, encode: { $0 }, decode: { $0 })
  }

  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
  where Value: RawRepresentable, Value.RawValue: _StoredDefault {
    self.init(wrappedValue, key, store, encode: \.rawValue, decode: Value.init(rawValue:))
  }

  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value == URL {
    self.init(wrappedValue, key, store, encode: \.absoluteString, decode: { URL(string: $0) })
  }

  public init(_ key: String, store: UserDefaults? = nil) where Value == URL? {
    self.init(nil, key, store, encode: { $0?.absoluteString }, decode: { URL(string: $0) })
  }

  public init<Wrapped: _StoredDefault>(_ key: String, store: UserDefaults? = nil)
  where Value == Wrapped? {
    self.init(nil, key, store, encode: { $0 }, decode: { .some($0) })
  }

  public init<Wrapped: RawRepresentable>(_ key: String, store: UserDefaults? = nil)
  where Value == Wrapped?, Wrapped.RawValue: _StoredDefault {
    self.init(nil, key, store, encode: { $0?.rawValue }, decode: { Wrapped(rawValue: $0) })
  }

  public var wrappedValue: Value {
    get { read() }
    nonmutating set { write(newValue) }
  }

  public var projectedValue: Binding<Value> { Binding(get: read, set: write) }
}

/// State that iOS would restore with a scene. Here it lasts as long as its view.
@propertyWrapper
public struct SceneStorage<Value>: DynamicProperty {
  private var state: State<Value>

  public init(wrappedValue: Value, _ key: String) { state = State(wrappedValue: wrappedValue) }
  public init(_ key: String) where Value: ExpressibleByNilLiteral { state = State() }

  public var wrappedValue: Value {
    get { state.wrappedValue }
    nonmutating set { state.wrappedValue = newValue }
  }

  public var projectedValue: Binding<Value> { state.projectedValue }
}

public protocol _StoredDefault {}

extension Bool: _StoredDefault {}
extension Int: _StoredDefault {}
extension Double: _StoredDefault {}
extension String: _StoredDefault {}
extension Data: _StoredDefault {}
extension Date: _StoredDefault {}

/// Only the main queue may use it.
package enum StoredDefaults {
  /// Off where one process runs the previews of any project.
  nonisolated(unsafe) package static var reachesDisk: Bool = true
  nonisolated(unsafe) private static var revisions: [String: Tracked<Int>] = [:]

  fileprivate static func object(_ key: String, in store: UserDefaults) -> Any? {
    if isOnMainQueue { _ = revision(of: key).value }
    return store.object(forKey: key)
  }

  fileprivate static func set(_ value: Any?, _ key: String, in store: UserDefaults) {
    if let value { store.set(value, forKey: key) } else { store.removeObject(forKey: key) }
    onMainQueue {
      revision(of: key).value = revision(of: key).untracked + 1
      if reachesDisk && Graph.current?.clock.isReal == true && !store.synchronize() {
        Diagnostics.warn("the setting '\(key)' could not be saved")
      }
    }
  }

  private static func revision(of key: String) -> Tracked<Int> {
    let revision = revisions[key] ?? Tracked(0)
    revisions[key] = revision
    return revision
  }
}
