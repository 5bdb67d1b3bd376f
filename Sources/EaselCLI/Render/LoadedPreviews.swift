import EaselArguments
import Foundation

/// The user's sources, compiled and running in a child process, and the previews chosen from them.
@MainActor
struct LoadedPreviews {
  let team: PreviewTeam
  let previews: [PlannedPreview]

  /// - Parameter processes: How many to start at once.
  init(
    _ files: [SourceFile], operands: [String], options: RenderOptions, compiler: PreviewCompiler,
    processes: Int = 1, console: Console
  ) throws {
    team = try Self.team(
      for: files, operands: operands, options: options, compiler: compiler, processes: processes)
    previews = try Self.choose(from: files, by: options, client: team.leader, console: console)
  }

  /// Compiles the files, and starts processes that run them.
  static func team(
    for files: [SourceFile], operands: [String], options: RenderOptions, compiler: PreviewCompiler,
    processes: Int
  ) throws -> PreviewTeam {
    let load: PreviewRequest = .load(
      library: try compiler.library(of: files, adding: options.addedSource),
      words: Array(CommandLine.arguments.dropFirst(2)),
      assetFolders: options.assetFolder.map { [$0] }
        ?? folders(of: operands + files.map(\.path) + [options.batch?.path].compactMap { $0 }))
    return try PreviewTeam(
      PreviewClient(tool: compiler.installation.tool, load: load, timeout: options.timeout),
      size: options.jobs, starting: processes)
  }

  private static func choose(
    from files: [SourceFile], by options: RenderOptions, client: PreviewClient, console: Console
  ) throws -> [PlannedPreview] {
    var origins: [PreviewOrigin]
    do { origins = try client.origins() } catch {
      throw Failure("cannot load the compiled sources: \(error)")
    }
    if options.viewExpression != nil {
      origins = [.macro(file: PreviewCompiler.viewFile, line: 1, column: 1)]
    }
    guard !origins.isEmpty else {
      let subject: String =
        files.count == 1 ? "\(files[0].path) has" : "the \(files.count) files have"
      throw Failure(
        "\(subject) no #Preview or PreviewProvider; add one, or name a view with --view 'MyView()'")
    }
    let all: [PlannedPreview] = PlannedPreview.plan(origins, in: files) { origin, location in
      do {
        let names: [String?] = try client.names(in: origin)
        if names.isEmpty { throw Failure("they hold no view") }
        return names
      } catch {
        let provider: String = if case .provider(let name, _) = origin { " of \(name)" } else { "" }
        console.error("the previews\(provider) (\(location)): \(error)")
        return []
      }
    }
    guard let wanted = options.previewName else { return all }
    let chosen: [PlannedPreview] = all.filter { $0.name == wanted || $0.stem == wanted }
    guard !chosen.isEmpty else {
      throw Failure("there is no preview named '\(wanted)'; the names are \(list(all))")
    }
    return chosen
  }

  /// The folders among `paths` and those that hold the files, each once.
  private static func folders(of paths: [String]) -> [String] {
    var seen: Set<FileIdentity?> = [nil]
    return paths.map { path in
      if FileIdentity(path)?.isFolder == true { return path }
      return path.lastIndex(of: "/").map { $0 == path.startIndex ? "/" : String(path[..<$0]) }
        ?? "."
    }
    .filter { seen.insert(FileIdentity($0)).inserted }
  }

  static func list(_ previews: [PlannedPreview]) -> String {
    previews.map { "'\($0.stem)'" }.joined(separator: ", ")
  }
}
