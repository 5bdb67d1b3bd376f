/// Reads a value from a view's environment. Outside a tree of views it reads the default.
@propertyWrapper
public struct Environment<Value>: DynamicProperty {
  private let keyPath: KeyPath<EnvironmentValues, Value>
  private var value: Value?

  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { self.keyPath = keyPath }

  public var wrappedValue: Value { value ?? EnvironmentValues()[keyPath: keyPath] }

  @MainActor
  public mutating func _install(from slots: inout _PropertySlots) {
    value = .some(slots.environment[keyPath: keyPath])
  }
}

extension Environment: Diffable {
  package func isSame(as other: Environment) -> Bool {
    keyPath == other.keyPath && areSame(value, other.value)
  }
}
