internal import CoreFoundation

extension RunLoop {
  /// A timer that never fires, since a run loop with nothing to wait for would return at once. There
  /// is only one, as Foundation never frees a timer, even when it is invalidated.
  @MainActor
  private static let idleTimer: Timer = {
    let timer = Timer(timeInterval: 1e9, repeats: true) { _ in }
    main.add(timer, forMode: .default)
    return timer
  }()

  /// Serves the main queue and Foundation's timers for as long as `condition` holds. It is asked
  /// again after each piece of main-queue work.
  @MainActor
  package static func runMain(while condition: () -> Bool) {
    _ = idleTimer
    while condition() { _ = main.run(mode: .default, before: .distantFuture) }
  }

  /// Does the work that is due on the main queue, and what that adds, for a few rounds.
  @MainActor
  package static func drainMain() {
    for _ in 0..<8 {
      var isReached = false
      DispatchQueue.main.async { isReached = true }
      runMain { !isReached }
      // A round costs a dozen system calls, so it stops once nothing is left. Only this call says whether anything ran.
      guard CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, true) == .handledSource else { return }
    }
  }
}
