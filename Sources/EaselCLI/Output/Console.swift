import EaselPreviews
import Foundation
import Synchronization

/// The command's words to its user: results on standard output, and all else on standard error.
final class Console: Messenger {
  private struct State {
    var hasErrors: Bool = false
    var warnings: Set<String> = []
    var showsProgress: Bool = false
  }

  private let state: Mutex<State> = Mutex(State())
  private let isTerminal: Bool = isatty(STDERR_FILENO) == 1

  var hasErrors: Bool { state.withLock { $0.hasErrors } }

  func output(_ line: String) { write(line + "\n", to: .standardOutput) }

  /// Each distinct message is given once, under the first subject that raised it.
  func warning(_ message: String, about subject: String? = nil) {
    guard state.withLock({ $0.warnings.insert(message).inserted }) else { return }
    write("easel: warning: \(subject.map { "\($0): " } ?? "")\(message)\n", to: .standardError)
  }

  func error(_ message: String) {
    state.withLock { $0.hasErrors = true }
    write("easel: error: \(message)\n", to: .standardError)
  }

  /// Passes on what another program said.
  func relay(_ text: String) { write(text, to: .standardError) }

  /// On a terminal, shows `message` until the next thing is said.
  func progress(_ message: String) {
    if isTerminal { write(message, to: .standardError, isProgress: !message.isEmpty) }
  }

  private func write(_ text: String, to handle: FileHandle, isProgress: Bool = false) {
    state.withLock { state in
      // With nowhere to write, there is nowhere to say so either.
      if state.showsProgress {
        try? FileHandle.standardError.write(contentsOf: Data("\r\u{1B}[K".utf8))
      }
      try? handle.write(contentsOf: Data(text.utf8))
      state.showsProgress = isProgress
    }
  }
}
