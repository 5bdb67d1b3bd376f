import Synchronization

/// Distinct warnings, in the order they came. It keeps the latest 10,000.
package final class WarningList: Sendable {
  private struct Contents {
    var ordered: [String] = []
    var known: Set<String> = []
  }

  private static let capacity: Int = 10_000
  private let contents: Mutex<Contents> = Mutex(Contents())

  package init() {}

  package var messages: [String] { contents.withLock { $0.ordered } }

  /// Adds `message` if it is new, and says whether it was.
  func insert(_ message: String) -> Bool {
    contents.withLock { contents in
      guard contents.known.insert(message).inserted else { return false }
      contents.ordered.append(message)
      if contents.ordered.count > Self.capacity {
        contents.known.remove(contents.ordered.removeFirst())
      }
      return true
    }
  }
}
