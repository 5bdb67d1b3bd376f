import EaselCodecs
import EaselDrawing
import Foundation

/// A temporary folder in which to run a staged copy of the tool.
final class Workspace {
  struct Outcome {
    var status: Int32
    var data: Data
    var errors: String

    var lines: [String] {
      String(decoding: data, as: UTF8.self).split(separator: "\n").map(String.init)
    }
  }

  static let checkout = URL(filePath: #filePath).appending(path: "../../..").standardized
  static let buildFolder = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()
    .deletingLastPathComponent()

  /// The tool, staged once for all tests.
  static let staged: URL = {
    let prefix = buildFolder.appending(path: "staged")
    precondition(
      launch(
        checkout.appending(path: "scripts/stage"), [buildFolder.path, prefix.path], in: buildFolder
      ).status == 0)
    return prefix
  }()

  let folder = FileManager.default.temporaryDirectory.appending(path: "easel-test-\(UUID())")

  init(_ files: [String: String] = [:]) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    for (name, text) in files { try write(name, text) }
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  /// A Swift file gets `import SwiftUI` as its first line.
  func write(_ name: String, _ text: String) throws {
    let file = folder.appending(path: name)
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(((name.hasSuffix(".swift") ? "import SwiftUI\n" : "") + text).utf8).write(to: file)
  }

  func picture(_ name: String) throws -> Bitmap {
    try PNG.decode(Data(contentsOf: folder.appending(path: name)))
  }

  func easel(_ arguments: String..., prefix: URL = staged, environment: [String: String] = [:])
    -> Outcome
  {
    Self.launch(
      prefix.appending(path: "bin/easel"), arguments, in: folder, environment: environment)
  }

  func easel(_ arguments: [String]) -> Outcome { Self.launch(Self.staged.appending(path: "bin/easel"), arguments, in: folder) }

  private static func launch(
    _ program: URL, _ arguments: [String], in folder: URL, environment: [String: String] = [:]
  ) -> Outcome {
    let (process, output, errors) = (Process(), Pipe(), Pipe())
    (process.executableURL, process.arguments, process.currentDirectoryURL) = (
      program, arguments, folder
    )
    process.environment = ProcessInfo.processInfo.environment
      .merging(["XDG_CACHE_HOME": buildFolder.appending(path: "test-cache").path]) { $1 }.merging(
        environment
      ) { $1 }
    (process.standardOutput, process.standardError) = (output, errors)
    try! process.run()
    let data = output.fileHandleForReading.readDataToEndOfFile()
    let text = String(decoding: errors.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    return Outcome(status: process.terminationStatus, data: data, errors: text)
  }
}
