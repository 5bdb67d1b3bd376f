/// Loose files that do not compile.
package struct CompileFailure: Error, CustomStringConvertible {
  /// All that the compiler said.
  let messages: String

  package var description: String { "the sources do not compile" }

  /// The first line of each error.
  package var errors: String {
    let lines = messages.split(separator: "\n").filter {
      $0.contains(": error: ") && $0.first != " "
    }
    return lines.isEmpty ? description : lines.joined(separator: "\n")
  }

  var causes: [Cause] {
    errors.split(separator: "\n").compactMap { error in
      guard let match = error.wholeMatch(of: /(.*):(\d+):\d+: error: (.*)/), let line = Int(match.2)
      else { return nil }
      return Cause(file: String(match.1), line: line, message: String(match.3))
    }
  }
}
