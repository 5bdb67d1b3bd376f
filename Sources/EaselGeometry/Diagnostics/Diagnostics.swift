import Synchronization

/// Where Easel says what it could not draw. SwiftUI's drawing calls have no way to throw.
package enum Diagnostics {
  /// Takes the warnings of the current task in place of standard error.
  @TaskLocal package static var listener: (@Sendable (String) -> Void)?

  private static let printed: Mutex<Set<String>> = Mutex([])

  /// Reports `message`. Standard error gets each distinct message once.
  package static func warn(_ message: String) {
    if let listener { return listener(message) }
    guard printed.withLock({ $0.insert(message).inserted }) else { return }
    try? FileHandle.standardError.write(contentsOf: Data("easel: warning: \(message)\n".utf8))
  }

  /// Runs `body`, and gives its result with the distinct warnings that it raised.
  package static func collecting<Result>(
    _ body: () throws -> Result
  ) rethrows -> (result: Result, warnings: [String]) {
    let warnings: Mutex<[String]> = Mutex([])
    let result: Result = try $listener.withValue(
      { message in warnings.withLock { if !$0.contains(message) { $0.append(message) } } },
      operation: body)
    return (result, warnings.withLock { $0 })
  }
}
