import Foundation

/// One reason why a preview is not complete.
package struct Cause: Encodable, Hashable, Sendable, CustomStringConvertible {
  private enum CodingKeys: CodingKey {
    case file, line, message
  }

  /// From the current folder, if the file is below it.
  package let file: String
  package let line: Int
  package let message: String
  /// Set if the code here is sound, but uses a declaration that was left out for this reason.
  package var rootMessage: String?

  package init(file: String, line: Int, message: String) {
    self.file = shortPath(file)
    self.line = line
    self.message = message
  }

  package var description: String { "\(file):\(line): \(message)" }
}

/// A path from the current folder if it is below that, and else as it is.
func shortPath(_ path: String) -> String {
  String(path.trimmingPrefix(FileManager.default.currentDirectoryPath + "/"))
}
