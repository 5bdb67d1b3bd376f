/// A way to read and write a value that is owned elsewhere.
@propertyWrapper @dynamicMemberLookup
public struct Binding<Value>: DynamicProperty {
  fileprivate struct Access {
    let read: () -> Value
    let write: (Value, Transaction) -> Void
  }

  fileprivate let access: Access
  /// What writes are made under.
  public var transaction: Transaction = Transaction()
  /// The storage that it reads and writes whole, if that is known.
  var origin: ObjectIdentifier?

  public init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
    access = Access(read: get, write: set)
  }

  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    self.init(get: get) { value, _ in set(value) }
  }

  /// A binding to what an optional holds; nil if it holds nothing. If it is emptied later, this keeps its last value.
  public init?(_ base: Binding<Value?>) {
    guard var last = base.wrappedValue else { return nil }
    self.init {
      last = base.wrappedValue ?? last
      return last
    } set: {
      base.wrappedValue = $0
    }
  }

  public init(projectedValue: Binding<Value>) { self = projectedValue }

  /// A binding that ignores writes.
  public static func constant(_ value: Value) -> Binding<Value> {
    Binding(get: { value }, set: { _ in })
  }

  public var wrappedValue: Value {
    get { access.read() }
    nonmutating set {
      let transaction = transaction.animation == nil ? .current : transaction
      withTransaction(transaction) { access.write(newValue, transaction) }
    }
  }

  public var projectedValue: Binding<Value> { self }

  public func transaction(_ transaction: Transaction) -> Binding<Value> {
    var binding = self
    binding.transaction = transaction
    return binding
  }

  /// A binding whose writes are animated.
  public func animation(_ animation: Animation? = .default) -> Binding<Value> {
    transaction(Transaction(animation: animation))
  }

  /// A binding to a part of the value.
  public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>) -> Binding<
    Subject
  > {
    Binding<Subject>(
      get: { wrappedValue[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
  }
}

extension Binding: @unchecked Sendable where Value: Sendable {}

extension Binding: Diffable {
  package func isSame(as other: Binding) -> Bool {
    (origin == nil ? areSame(access, other.access) : origin == other.origin)
      && areSame(transaction, other.transaction)
  }
}

extension Binding: Identifiable where Value: Identifiable {
  public var id: Value.ID { wrappedValue.id }
}

extension Binding {
  /// A binding to an optional, which ignores nil.
  public init<V>(_ base: Binding<V>) where Value == V? {
    self.init(get: { base.wrappedValue }, set: { if let new = $0 { base.wrappedValue = new } })
  }
}
