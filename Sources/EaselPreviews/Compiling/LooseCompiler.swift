import Foundation

/// Compiles files that are in no project into a library that the tool can load.
///
/// The library is left unlinked against Easel: the tool exports all that it needs.
@MainActor
package struct LooseCompiler {
  /// Stands for the file of the preview that `--view` makes.
  package static let viewFile: String = "--view"

  let toolchain: Toolchain
  let messenger: any Messenger

  /// The path of the library for `sources`, with a file of our own if `--view` needs one.
  func library(of sources: [SourceFile], adding view: String?) throws -> String {
    let inputs =
      [Data(toolchain.installation.version.utf8), Data((view ?? "").utf8)]
      + sources.flatMap { [Data($0.path.utf8), $0.contents] }
    return try toolchain.cache.library(for: inputs) { folder in
      var paths = sources.map(\.argument)
      if let view {
        paths.append("\(folder)/EaselViewOption.swift")
        try Data(view.utf8).write(
          to: URL(filePath: "\(folder)/EaselViewOption.swift"))
      }
      try toolchain.buildFrameworks(
        for: sources.map { String(decoding: $0.contents, as: UTF8.self) }, messenger: messenger)
      messenger.progress("compiling…")
      defer { messenger.progress("") }
      var failure = try compile(paths, in: folder)
      let starters = sources.filter(\.onlyStartsApp).map(\.argument)
      // An app's entry point may need much of iOS that its previews do not.
      if starters.count < paths.count,
        starters.contains(where: { failure?.errors.contains($0) == true })
      {
        failure = try compile(paths.filter { !starters.contains($0) }, in: folder).flatMap { _ in
          failure
        }
      }
      if let failure {
        messenger.progress("")
        messenger.relay(failure.messages)
        throw failure
      }
      // The compiler read the files itself, and its work must not be kept under their old text.
      for source in sources
      where (try? Data(contentsOf: URL(filePath: source.path))) != source.contents {
        throw Failure("\(source.path) changed while it was being compiled; run the command again")
      }
      return "\(folder)/previews.so"
    }
  }

  /// Nil if the library was made.
  private func compile(_ paths: [String], in folder: String) throws -> CompileFailure? {
    // The library may be found in the cache from another folder that has the same files.
    let arguments = [
      "-file-compilation-dir", ".",
      "-emit-library", "-whole-module-optimization", "-gline-tables-only", "-D", "DEBUG",
      "-module-name", "Previews", "-o", "\(folder)/previews.so",
    ]
    let result = try toolchain.swiftc(
      [arguments + toolchain.linkArguments + toolchain.commonArguments + paths], in: folder)[0]
    return result.succeeded ? nil : CompileFailure(messages: result.text + result.errors)
  }

  package static func preview(of view: String) -> String {
    """
    import SwiftUI
    struct EaselViewOption: EaselUI.PreviewRegistry {
      static let fileID = "\(viewFile)"
      static let line = 1
      static let column = 1
      @MainActor static func makePreview() -> EaselUI.Preview {
        EaselUI.Preview {
    #sourceLocation(file: "\(viewFile)", line: 1)
    \(view)
    #sourceLocation()
        }
      }
    }
    """
  }
}
