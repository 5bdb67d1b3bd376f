/// A value that a view owns, which lasts as long as the view keeps its identity.
///
/// Outside a tree of views it reads as its initial value, and ignores writes.
@propertyWrapper
public struct State<Value>: DynamicProperty {
  private final class Cell {
    var value: Value

    init(_ value: Value) { self.value = value }
  }

  private let initialValue: Value
  private var cell: Cell?

  public init(wrappedValue value: Value) { initialValue = value }
  public init(initialValue value: Value) { initialValue = value }

  public var wrappedValue: Value {
    get { cell.map { $0.value } ?? initialValue }
    nonmutating set { cell?.value = newValue }
  }

  public var projectedValue: Binding<Value> {
    Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
  }

  @MainActor
  public mutating func _install(from slots: inout _PropertySlots) {
    cell = slots.next { Cell(initialValue) }
  }
}

extension State where Value: ExpressibleByNilLiteral {
  public init() { self.init(wrappedValue: nil) }
}
