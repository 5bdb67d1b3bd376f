import Foundation

/// Where Easel says what it could not draw. SwiftUI's drawing calls have no way to throw.
package enum Diagnostics {
  /// Where warnings go.
  package struct Log: Sendable {
    fileprivate var lists: [WarningList]
    /// Whether a warning that is new to all the lists also goes to standard error.
    fileprivate var prints: Bool

    /// A log that keeps warnings in `list` alone, and prints none.
    package init(collectingIn list: WarningList) {
      lists = [list]
      prints = false
    }

    /// The current log, with `list` added to the places where it keeps warnings.
    package init(adding list: WarningList) {
      lists = (Diagnostics.log?.lists ?? []) + [list]
      prints = Diagnostics.log?.prints ?? true
    }
  }

  /// That of the current task. Nil outside any picture or window.
  @TaskLocal package static var log: Log?

  /// The warnings that belong to no picture or window.
  private static let programWarnings: WarningList = WarningList()

  /// Reports `message`. Standard error gets it once for each picture or window.
  package static func warn(_ message: String) {
    let log = log ?? Log(adding: programWarnings)
    var isNew = true
    for list in log.lists where !list.insert(message) { isNew = false }
    guard isNew && log.prints else { return }
    try? FileHandle.standardError.write(contentsOf: Data("easel: warning: \(message)\n".utf8))
  }

  /// Runs `body`, and gives its result with the distinct warnings that it raised.
  package static func collecting<Value>(
    _ body: () throws -> Value
  ) rethrows -> (result: Value, warnings: [String]) {
    let list = WarningList()
    let result = try $log.withValue(Log(collectingIn: list), operation: body)
    return (result, list.messages)
  }

  /// Runs `body` with `log` as the current one.
  package static func keeping<Value, Failure>(in log: Log?, _ body: () throws(Failure) -> Value)
    throws(Failure) -> Value
  {
    try $log.withValue(log) { Result(catching: body) }.get()
  }
}
