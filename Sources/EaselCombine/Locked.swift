import Synchronization

/// A value that any thread may read or replace. The lock is held only to copy or swap it.
package final class Locked<Value> {
  private struct Contents: @unchecked Sendable {
    let value: Value
  }

  private let lock: Mutex<Void> = Mutex(())
  private var contents: Contents

  package init(_ value: Value) { contents = Contents(value: value) }

  package var value: Value {
    get { lock.withLock { _ in contents }.value }
    set {
      // The old value is released outside the lock, since its `deinit` may come back here.
      var other = Contents(value: newValue)
      lock.withLock { _ in swap(&contents, &other) }
    }
  }
}
