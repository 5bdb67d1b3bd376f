import Foundation

/// One error of the compiler's, at a place in a rewritten file.
package struct CompilerError: Codable, Hashable, Sendable {
  /// How well an error points at its cause. One mistake often brings several errors, and only the
  /// most precise of them is acted on.
  package enum Precision: Int, Comparable {
    /// It may be the effect of another error, or of a replacement.
    case vague
    case exact
    /// A name is not declared, or is unavailable.
    case missingName

    package static func < (lhs: Self, rhs: Self) -> Bool { lhs.rawValue < rhs.rawValue }
  }

  private static let missingNamePrefixes: [String] = [
    "cannot find '", "cannot find type '", "unknown attribute '", "no macro named '",
    "no such module '", "'#selector' can only be used", "'#keyPath' can only be used",
  ]
  private static let vaguePhrases: [String] = [
    "could not be inferred", "cannot infer", "requires a contextual type", "unable to type-check",
    "failed to produce diagnostic", "ambiguous", "does not conform to protocol", "conform to '",
    "no exact matches", "opaque return type", "has no initializers", "explicit 'return'", "_absent",
    "_Absent",
  ]

  package let file: String
  package let line: Int
  /// In bytes, from 1.
  package let column: Int
  package let message: String

  package init(file: String, line: Int, column: Int, message: String) {
    self.file = file
    self.line = line
    self.column = column
    self.message = message
  }

  package var precision: Precision { Self.precision(of: message) }

  package static func precision(of message: String) -> Precision {
    if missingNamePrefixes.contains(where: message.hasPrefix) { return .missingName }
    if message.contains("' is unavailable") { return .missingName }
    return vaguePhrases.contains { message.contains($0) } ? .vague : .exact
  }

  /// What a message has between single quotes.
  package static func quotedNames(in message: String) -> [String] {
    let parts = message.split(separator: "'", omittingEmptySubsequences: false)
    return stride(from: 1, to: parts.count - 1, by: 2).map { String(parts[$0]) }
  }

  /// The declaration or member that a message says is not there.
  package static func missingName(in message: String) -> String? {
    let names = quotedNames(in: message)
    if message.contains("has no member") || message.contains("has no dynamic member") {
      return quotedNames(in: String(message.split(separator: "has no ").last ?? "")).first
    }
    let namesItFirst =
      precision(of: message) == .missingName || message.contains("is not a member type")
    return namesItFirst ? names.first : nil
  }
}
