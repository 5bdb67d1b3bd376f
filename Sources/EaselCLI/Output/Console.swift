import Foundation

/// The command's words to its user: results on standard output, and all else on standard error.
@MainActor
final class Console {
  private(set) var hasErrors: Bool = false
  private var warnings: Set<String> = []
  private var showsProgress: Bool = false
  private let isTerminal: Bool = isatty(STDERR_FILENO) == 1

  func output(_ line: String) { write(line + "\n", to: .standardOutput) }

  /// Each distinct message is given once, under the first subject that raised it.
  func warning(_ message: String, about subject: String? = nil) {
    guard warnings.insert(message).inserted else { return }
    write("easel: warning: \(subject.map { "\($0): " } ?? "")\(message)\n", to: .standardError)
  }

  func error(_ message: String) {
    hasErrors = true
    write("easel: error: \(message)\n", to: .standardError)
  }

  /// Passes on what another program said.
  func relay(_ text: String) { write(text, to: .standardError) }

  /// On a terminal, shows `message` until the next thing is said.
  func progress(_ message: String) {
    guard isTerminal else { return }
    write(message, to: .standardError)
    showsProgress = !message.isEmpty
  }

  private func write(_ text: String, to handle: FileHandle) {
    // With nowhere to write, there is nowhere to say so either.
    if showsProgress { try? FileHandle.standardError.write(contentsOf: Data("\r\u{1B}[K".utf8)) }
    showsProgress = false
    try? handle.write(contentsOf: Data(text.utf8))
  }
}
