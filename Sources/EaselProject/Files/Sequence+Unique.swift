extension Sequence {
  /// The first element with each key, in order.
  func unique<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
    var seen: Set<Key> = []
    return filter { seen.insert(key($0)).inserted }
  }

  func unique() -> [Element] where Element: Hashable {
    unique { $0 }
  }
}
