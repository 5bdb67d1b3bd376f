import Foundation

/// Compiles the user's files into a library that the tool can load.
///
/// The library is left unlinked against Easel: the tool exports all that it needs.
@MainActor
struct PreviewCompiler {
  /// Stands for the file of the preview that `--view` makes.
  static let viewFile: String = "--view"

  let installation: Installation
  let cache: BuildCache
  let console: Console

  /// The path of the library for `sources`, with a file of our own if `--view` needs one.
  func library(of sources: [SourceFile], adding view: String?) throws -> String {
    let inputs: [Data] =
      [Data(installation.version.utf8), Data((view ?? "").utf8)]
      + sources.flatMap { [Data($0.path.utf8), $0.contents] }
    return try cache.library(for: inputs) { workshop in
      var paths: [String] = sources.map(\.argument)
      if let view {
        paths.append("\(workshop)/EaselViewOption.swift")
        try Data(view.utf8).write(
          to: URL(filePath: "\(workshop)/EaselViewOption.swift"))
      }
      console.progress("compiling…")
      defer { console.progress("") }
      var failure: CompileFailure? = try compile(paths, in: workshop)
      let starters: [String] = sources.filter(\.onlyStartsApp).map(\.argument)
      // An app's entry point may need much of iOS that its previews do not.
      if starters.count < paths.count,
        starters.contains(where: { failure?.errors.contains($0) == true })
      {
        failure = try compile(paths.filter { !starters.contains($0) }, in: workshop).flatMap { _ in
          failure
        }
      }
      if let failure {
        console.progress("")
        console.relay(failure.messages)
        throw failure
      }
      // The compiler read the files itself, and its work must not be kept under their old text.
      for source in sources
      where (try? Data(contentsOf: URL(filePath: source.path))) != source.contents {
        throw Failure("\(source.path) changed while it was being compiled; run the command again")
      }
      return "\(workshop)/previews.so"
    }
  }

  /// Nil if the library was made.
  private func compile(_ paths: [String], in workshop: String) throws -> CompileFailure? {
    let (library, log): (String, String) = ("\(workshop)/previews.so", "\(workshop)/log")
    // Optimising would remove the previews, since nothing refers to them.
    let arguments: [String] =
      [
        "-emit-library", "-parse-as-library", "-Onone", "-whole-module-optimization",
        "-swift-version", "5",
        "-enable-bare-slash-regex", "-D", "DEBUG", "-suppress-warnings", "-use-ld=lld",
        "-module-name", "Previews",
        "-module-cache-path", cache.moduleFolder, "-o", library,
      ] + installation.compilerArguments + paths
    let compiler: ChildProcess
    do {
      compiler = try ChildProcess("swiftc", arguments: arguments, streams: .logged(to: log))
    } catch {
      throw Failure(
        "\(error); Easel needs Swift's compiler on the PATH, as `easel doctor` explains")
    }
    if compiler.wait() == .exited(0) { return nil }
    let messages: String = String(
      decoding: (try? Data(contentsOf: URL(filePath: log))) ?? Data(), as: UTF8.self)
    if messages.contains("module compiled with Swift")
      || messages.contains("compiled module was created by")
    {
      throw Failure(
        "the swiftc on the PATH is not the compiler that built Easel; put that one first on the PATH, or build Easel again"
      )
    }
    return CompileFailure(messages: messages)
  }

  static func preview(of view: String) -> String {
    """
    import SwiftUI
    struct EaselViewOption: EaselUI.PreviewRegistry {
      static let (fileID, line, column) = ("\(viewFile)", 1, 1)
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

struct CompileFailure: Error, CustomStringConvertible {
  /// All that the compiler said.
  let messages: String

  var description: String { "the sources do not compile" }

  /// The first line of each error.
  var errors: String {
    let lines: [Substring] = messages.split(separator: "\n").filter {
      $0.contains(": error: ") && $0.first != " "
    }
    return lines.isEmpty ? description : lines.joined(separator: "\n")
  }
}
