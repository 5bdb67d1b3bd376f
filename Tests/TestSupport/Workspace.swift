import EaselCodecs
import EaselDrawing
import Foundation

/// A temporary folder in which to run a staged copy of the tool.
package final class Workspace {
  package static let checkout = URL(filePath: #filePath).appending(path: "../../..").standardized
  package static let buildFolder = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()
    .deletingLastPathComponent()

  package static let cache = ["XDG_CACHE_HOME": buildFolder.appending(path: "test-cache").path]

  /// The tool, staged once for all tests.
  package static let staged: URL = {
    let prefix = buildFolder.appending(path: "staged")
    precondition(
      launch(
        checkout.appending(path: "scripts/stage"), [buildFolder.path, prefix.path], in: buildFolder
      ).status == 0)
    return prefix
  }()

  package let folder = FileManager.default.temporaryDirectory.appending(
    path: "easel-test-\(UUID())")

  package init(_ files: [String: String] = [:]) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    for (name, text) in files { try write(name, text) }
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  /// A Swift file other than a manifest gets `import SwiftUI` as its first line.
  package func write(_ name: String, _ text: String) throws {
    let file = folder.appending(path: name)
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    let isSource = name.hasSuffix(".swift") && file.lastPathComponent != "Package.swift"
    try Data(((isSource ? "import SwiftUI\n" : "") + text).utf8).write(to: file)
  }

  package func picture(_ name: String) throws -> Bitmap {
    try Bitmap.read(Data(contentsOf: folder.appending(path: name)))
  }

  package func easel(
    _ arguments: String..., prefix: URL = staged, environment: [String: String] = [:]
  )
    -> Outcome
  {
    launch(
      prefix.appending(path: "bin/easel"), arguments, in: folder,
      environment: environment.merging(Self.cache) { $1 })
  }

  package func easel(_ arguments: [String]) -> Outcome {
    launch(Self.staged.appending(path: "bin/easel"), arguments, in: folder, environment: Self.cache)
  }
}
