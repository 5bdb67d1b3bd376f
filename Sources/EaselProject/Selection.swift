/// What the files and folders on a command line stand for.
package struct Selection: Equatable, Sendable {
  /// The chosen targets and all that they depend on, each after its dependencies.
  package var targets: [Target] = []
  /// For a target's ID, the files whose previews it draws. A file is under one target only.
  package var drawnFiles: [String: [String]] = [:]
  /// The files and folders that belong to no target, as they were given.
  package var loose: [String] = []
  /// The project files, manifests and xcconfig files that were read.
  package var projectFiles: [String] = []
  package var warnings: [String] = []

  package init() {}
}
