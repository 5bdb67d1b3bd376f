/// Names a value that a view can hand to the ``Layout`` around it, and gives its default.
public protocol LayoutValueKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

nonisolated extension View {
  /// Has a stack serve this view before those of lower priority. The default is 0.
  public func layoutPriority(_ value: Double) -> some View {
    modifier(TraitModifier { $0.priority = value.isNaN ? 0 : value })
  }

  /// Paints this view in front of its siblings of lower value. The default is 0.
  public func zIndex(_ value: Double) -> some View {
    modifier(TraitModifier { $0.zIndex = value.isNaN ? 0 : value })
  }

  /// Marks the view, so that a `Picker` or a `Canvas` can tell it from the others.
  public func tag<V: Hashable>(_ tag: V) -> some View { trait(key: Tag.self, value: tag) }

  /// Hands a value to the layout around the view. Of several for one key, the innermost counts.
  public func layoutValue<K: LayoutValueKey>(key: K.Type, value: K.Value) -> some View {
    modifier(TraitModifier { if $0.values[ObjectIdentifier(key)] == nil { $0[key] = value } })
  }

  /// The same, but it replaces a value from further in.
  package func trait<K: LayoutValueKey>(key: K.Type, value: K.Value) -> some View {
    modifier(TraitModifier { $0[key] = value })
  }
}

package enum Tag: LayoutValueKey {
  package static var defaultValue: AnyHashable? { nil }
}

package nonisolated struct TraitModifier: ElementModifier {
  let change: (inout Element.Traits) -> Void

  package init(change: @escaping (inout Element.Traits) -> Void) { self.change = change }

  package func adjust(_ traits: inout Element.Traits) { change(&traits) }
}
