/// Why nothing can be selected. Lesser troubles are a selection's warnings.
package enum ProjectError: Error, Equatable, CustomStringConvertible {
  /// `warnings` may tell why a project's targets are not among `names`.
  case unknownTarget(String, names: [String], warnings: [String])
  case tooManySwiftFiles(project: String)
  case fileTooLarge(String)

  static let swiftFileLimit: Int = 20_000
  /// In bytes.
  static let fileSizeLimit: Int = 100_000_000

  package var description: String {
    switch self {
    case .unknownTarget(let name, let names, let warnings):
      let advice =
        names.isEmpty
        ? "they are in no target, so leave out --target"
        : "choose from: \(names.joined(separator: ", "))"
      let problem = "no target named '\(name)' holds the given files; \(advice)"
      return ([problem] + warnings).joined(separator: "\n")
    case .tooManySwiftFiles(let project):
      return "\(project): more than the limit of 20,000 Swift files; draw part of it with --loose"
    case .fileTooLarge(let path):
      return "\(path): larger than the limit of 100 MB for a project file; --loose ignores it"
    }
  }
}

/// A project file that cannot be used.
struct DamagedFile: Error, CustomStringConvertible {
  var path: String
  var reason: String

  var description: String { "\(path) cannot be read: \(reason)" }
}
