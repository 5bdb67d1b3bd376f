/// A value that remembers which scopes read it, and invalidates them when it changes.
///
/// Any thread may read or write the value. The readers are touched only on the main queue.
package final class Tracked<Value> {
  private struct Reader {
    weak var scope: Scope?
    /// The evaluation in which it read. A later one may no longer depend on the value.
    let generation: Int

    var current: Scope? { scope?.generation == generation ? scope : nil }
  }

  private let stored: Locked<Value>
  /// Stands for readers that have no scope, such as an alignment guide or a shape's path.
  private weak var owner: Scope?
  private var readers: [ObjectIdentifier: Reader] = [:]
  private var sweepCount: Int = 16

  package init(_ value: Value, owner: Scope? = nil) {
    stored = Locked(value)
    self.owner = owner
  }

  /// The value, read without becoming one of its readers.
  package var untracked: Value { stored.value }

  package var value: Value {
    get {
      if isOnMainQueue, let scope = Scope.current ?? (Graph.current?.isBusy == true ? owner : nil) {
        readers[ObjectIdentifier(scope)] = Reader(scope: scope, generation: scope.generation)
        if readers.count > sweepCount { sweep() }
      }
      return untracked
    }
    set {
      if isOnMainQueue {
        if !areSame(untracked, newValue) { invalidateReaders() }
        stored.value = newValue
      } else {
        // Stored first, or the readers could be evaluated again with the old value.
        stored.value = newValue
        onMainQueue { self.invalidateReaders() }
      }
    }
  }

  private func invalidateReaders() {
    owner?.noteState()
    // Earlier changes may be worked out here, and that can add readers.
    for reader in Array(readers.values) { reader.current?.graph?.prepare(for: .current) }
    for reader in Array(readers.values) { reader.current?.invalidate() }
  }

  private func sweep() {
    readers = readers.filter { $0.value.current != nil }
    sweepCount = 2 * readers.count + 16
  }
}
