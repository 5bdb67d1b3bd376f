/// The identifiers that an element has from the `ForEach`es and `id` modifiers around it, the outermost last.
package enum Identifiers: LayoutValueKey {
  package static var defaultValue: [AnyHashable] { [] }
}

/// An element's identifier in the innermost `ForEach`, which serves when it has no `tag`.
enum ImplicitTag: LayoutValueKey {
  static var defaultValue: AnyHashable? { nil }
}

extension Element {
  /// The view in this one that has an identifier. If a lazy container has not made it, that is done now.
  ///
  /// An identifier of a `ForEach`'s own items is found by making that item alone. Any other is found only
  /// by making them all.
  package func descendant(identifiedBy id: AnyHashable) -> (element: Element, wasOmitted: Bool)? {
    var wasOmitted = false
    while true {
      let all = descendants()
      if let found = all.first(where: {
        !$0.traits.isPlaceholder && $0.traits[Identifiers.self].contains(id)
      }) {
        return (found, wasOmitted)
      }
      let windows = all.compactMap { ($0 as? PlaceholderElement)?.items.window }.filter {
        !$0.isWhole && !$0.hasMoved
      }
      guard let graph = space?.graph, !graph.isBusy, !windows.isEmpty else { return nil }
      let owner = windows.lazy.compactMap { window in
        window.index(id).map { (window: window, index: $0) }
      }.first
      if let owner {
        if owner.window.range.contains(owner.index) { return nil }
        owner.window.include(owner.index)
      } else {
        for window in windows where !window.hasMoved { window.includeAll() }
      }
      graph.flush()
      wasOmitted = true
    }
  }
}
