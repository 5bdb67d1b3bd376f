/// The objects that a node keeps for a list of keys, to be matched with the next frame's list.
///
/// While the keys come in the same order, matching needs no hashing. A repeated key keeps its
/// objects in order. The objects are held untyped, since generic code that is not specialised pays
/// for each type that it builds from its parameters.
package struct Companions<Key: Hashable> {
  private(set) var keys: [Key] = []
  private var objects: [AnyObject] = []
  private var taken: Int = 0
  /// What was left when the order first differed, the earliest last.
  private var detached: [Key: [AnyObject]]?

  package init() {}

  var count: Int { objects.count }

  subscript<Value: AnyObject>(index: Int) -> Value {
    unsafeDowncast(objects[index], to: Value.self)
  }

  mutating func reserve(_ count: Int) {
    keys.reserveCapacity(count)
    objects.reserveCapacity(count)
  }

  package mutating func append(_ object: AnyObject, for key: Key) {
    keys.append(key)
    objects.append(object)
  }

  /// Hands over the whole list, leaving this one empty.
  package mutating func takeAll() -> Companions {
    defer { self = Companions() }
    return self
  }

  /// `Value` must be the type that was appended.
  package mutating func take<Value: AnyObject>(_ key: Key) -> Value? {
    if taken == objects.count { return nil }
    if detached == nil && keys[taken] == key {
      taken += 1
      return self[taken - 1] as Value
    }
    if detached == nil {
      detached = (taken..<count).reversed().reduce(into: [:]) {
        $0[keys[$1], default: []].append(objects[$1])
      }
    }
    return detached?[key]?.popLast().map { unsafeDowncast($0, to: Value.self) }
  }
}
