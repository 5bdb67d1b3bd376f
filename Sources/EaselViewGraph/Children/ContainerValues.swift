/// Names a value that a view hands to the container around it, and gives its default.
public protocol ContainerValueKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

/// The values that a view hands to the container around it.
public struct ContainerValues {
  private var values: [ObjectIdentifier: Any] = [:]
  private let tag: AnyHashable?

  /// - Parameter skipped: How many of the innermost `containerValue` modifiers to leave out.
  package init(of traits: Element.Traits, skipping skipped: Int = 0) {
    tag = traits.tag
    for change in traits[ContainerValueChanges.self].dropFirst(skipped).reversed() { change(&self) }
  }

  public subscript<Key: ContainerValueKey>(key: Key.Type) -> Key.Value {
    get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
    set { values[ObjectIdentifier(key)] = newValue }
  }

  public func tag<V: Hashable>(for type: V.Type) -> V? { tag?.base as? V }

  public func hasTag<V: Hashable>(_ tag: V) -> Bool { self.tag(for: V.self) == tag }
}

/// The innermost first.
package enum ContainerValueChanges: LayoutValueKey {
  package static var defaultValue: [(inout ContainerValues) -> Void] { [] }
}

nonisolated extension View {
  /// Hands a value to the container around the view. Of several for one key, the innermost counts.
  public func containerValue<V>(_ keyPath: WritableKeyPath<ContainerValues, V>, _ value: V)
    -> some View
  {
    modifier(
      TraitModifier { $0[ContainerValueChanges.self].append { $0[keyPath: keyPath] = value } })
  }
}

extension LayoutSubview {
  public var containerValues: ContainerValues { ContainerValues(of: element.traits) }
}
