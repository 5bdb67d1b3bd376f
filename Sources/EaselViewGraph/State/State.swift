/// A value that a view owns, which lasts as long as the view keeps its identity.
///
/// Changing it evaluates again the bodies that read it. Outside a tree of views it reads as its
/// initial value, and ignores writes.
@propertyWrapper
public struct State<Value>: DynamicProperty {
  private let initialValue: Value
  private var cell: Tracked<Value>?

  public init(wrappedValue value: Value) { initialValue = value }
  public init(initialValue value: Value) { initialValue = value }

  public var wrappedValue: Value {
    get { cell.map { $0.value } ?? initialValue }
    nonmutating set { cell?.value = newValue }
  }

  public var projectedValue: Binding<Value> {
    var binding = Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
    binding.origin = cell.map(ObjectIdentifier.init)
    return binding
  }

  @MainActor
  public mutating func _install(from slots: inout _PropertySlots) {
    cell = slots.next { [owner = slots.scope] in Tracked(initialValue, owner: owner) }
  }
}

extension State: @unchecked Sendable where Value: Sendable {}

extension State: Diffable {
  package func isSame(as other: State) -> Bool { cell === other.cell }
}

extension State where Value: ExpressibleByNilLiteral {
  public init() { self.init(wrappedValue: nil) }
}
