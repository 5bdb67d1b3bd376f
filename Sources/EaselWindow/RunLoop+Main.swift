extension RunLoop {
  /// Serves the main queue and Foundation's timers for as long as `condition` holds. It is asked
  /// again after each piece of main-queue work.
  @MainActor
  package static func runMain(while condition: () -> Bool) {
    // A run loop with nothing to wait for would return at once.
    let keeper = Timer(timeInterval: 1e9, repeats: true) { _ in }
    main.add(keeper, forMode: .default)
    defer { keeper.invalidate() }
    while condition() { _ = main.run(mode: .default, before: .distantFuture) }
  }

  /// Does the work that is due on the main queue, and what that adds, for a few rounds.
  @MainActor
  package static func drainMain() {
    for _ in 0..<8 {
      var isReached = false
      DispatchQueue.main.async { isReached = true }
      runMain { !isReached }
    }
  }
}
