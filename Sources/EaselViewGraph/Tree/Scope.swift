import Observation

/// A place in the tree where the user's code is evaluated, and the unit that state invalidates.
///
/// Invalidating a scope marks the way to it from the root. An update follows only those marks, and
/// evaluates only the stale scopes.
package final class Scope {
  /// The one being evaluated. Only the main queue may use this.
  nonisolated(unsafe) private(set) static var current: Scope?

  private let parent: Scope?
  private(set) weak var graph: Graph?
  /// Whether something that the last evaluation read has changed.
  package private(set) var isStale: Bool = true
  /// Whether this scope or one below it has work to do.
  package var needsVisit: Bool = true
  private(set) var generation: Int = 0
  /// Present once an evaluation has read an `@Observable` object.
  private var canceller: ObservationCanceller?

  package init(parent: Scope?, graph: Graph) {
    self.parent = parent
    self.graph = graph
  }

  deinit {
    canceller?.trip()
  }

  /// For a change of state, under the current transaction.
  package func invalidate() {
    graph?.prepare(for: .current)
    markStale()
    graph?.noteChange(under: .current)
  }

  func markStale() {
    isStale = true
    requestVisit()
  }

  package func requestVisit() {
    var next: Scope? = self
    while let scope = next {
      scope.needsVisit = true
      next = scope.parent
    }
  }

  /// Runs `body`, and depends from now on upon what it reads.
  package func evaluate<Result>(_ body: () -> Result) -> Result {
    let outer = Self.current
    Self.current = self
    isStale = false
    generation = generation + 1
    defer { Self.current = outer }
    canceller?.trip()
    return withObservationTracking(
      {
        canceller?.touch()
        return body()
      }, onChange: observer())
  }

  /// Called only if something observable was read.
  private func observer() -> @Sendable () -> Void {
    if canceller == nil { canceller = ObservationCanceller() }
    let generation = generation
    nonisolated(unsafe) let react: () -> Void = { [weak self] in
      if self?.generation == generation { self?.invalidate() }
    }
    return { onMainQueue(react) }
  }
}

/// Observation keeps a registration until one of the things read changes. Reading this as well gives
/// a way to end it, so that they do not pile up on an object that never changes.
private final class ObservationCanceller: Observable {
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private var mark: Bool { false }

  func touch() { registrar.access(self, keyPath: \.mark) }
  func trip() { registrar.withMutation(of: self, keyPath: \.mark) {} }
}
