import Synchronization

/// Where Easel says what it could not draw. SwiftUI's drawing calls have no way to throw.
package enum Diagnostics {
  /// Distinct warnings, in the order they came.
  package final class Log: Sendable {
    fileprivate let warnings: Mutex<[String]> = Mutex([])
  }

  /// Takes the warnings of the current task in place of standard error.
  @TaskLocal package static var log: Log?

  private static let printed: Mutex<Set<String>> = Mutex([])

  /// Reports `message`. Standard error gets each distinct message once.
  package static func warn(_ message: String) {
    if let log { return log.warnings.withLock { if !$0.contains(message) { $0.append(message) } } }
    guard printed.withLock({ $0.insert(message).inserted }) else { return }
    try? FileHandle.standardError.write(contentsOf: Data("easel: warning: \(message)\n".utf8))
  }

  /// Runs `body`, and gives its result with the distinct warnings that it raised.
  package static func collecting<Result>(
    _ body: () throws -> Result
  ) rethrows -> (result: Result, warnings: [String]) {
    let log = Log()
    let result = try keeping(in: log, body)
    return (result, log.warnings.withLock { $0 })
  }

  package static func keeping<Result>(in log: Log?, _ body: () throws -> Result) rethrows -> Result
  {
    try $log.withValue(log, operation: body)
  }
}
