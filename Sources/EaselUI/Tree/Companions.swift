/// The objects that a node keeps for a list of keys, to be matched with the next frame's list.
///
/// While the keys come in the same order, matching needs no hashing. A repeated key keeps its
/// objects in order.
struct Companions<Key: Hashable, Value: AnyObject> {
  private(set) var entries: [(key: Key, value: Value)] = []
  private var taken: Int = 0
  /// What was left when the order first differed, the earliest last.
  private var strays: [Key: [Value]]?

  mutating func append(_ value: Value, for key: Key) { entries.append((key, value)) }

  /// Hands over the whole list, leaving this one empty.
  mutating func takeAll() -> Companions {
    defer { self = Companions() }
    return self
  }

  mutating func take(_ key: Key) -> Value? {
    if strays == nil {
      guard taken < entries.count else { return nil }
      if entries[taken].key == key {
        taken += 1
        return entries[taken - 1].value
      }
      strays = entries[taken...].reversed().reduce(into: [:]) {
        $0[$1.key, default: []].append($1.value)
      }
    }
    return strays?[key]?.popLast()
  }
}
