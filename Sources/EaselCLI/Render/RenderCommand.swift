import EaselArguments
import Foundation

/// `easel render`: compiles Swift files together and writes a picture of each preview.
struct RenderCommand: Command {
  static let name: String = "render"
  static let operands: String = "FILE.swift|FOLDER…"
  static let summary: String =
    "Compile the files together, and draw each #Preview and PreviewProvider."
  static let options: [Option] = RenderOptions.all

  static func run(_ arguments: Arguments, console: Console) throws {
    let options: RenderOptions = try RenderOptions(arguments)
    let destination: Destination = try Destination(arguments)
    guard !arguments.operands.isEmpty else {
      throw UsageError("name a Swift file or a folder: easel render Card.swift")
    }
    let files: [SourceFile] = SourceFile.read(arguments.operands) { console.error("\($0)") }
    if files.isEmpty { return }

    let compiler: PreviewCompiler = try PreviewCompiler(
      installation: Installation(), cache: BuildCache(), console: console)
    defer { withExtendedLifetime(compiler.cache) {} }
    let load: PreviewRequest = .load(
      library: try compiler.library(of: files, view: options.viewExpression),
      words: Array(CommandLine.arguments.dropFirst(2)),
      assetFolders: options.assetFolder.map { [$0] }
        ?? folders(of: arguments.operands + files.map(\.path)))
    let client: PreviewClient = PreviewClient(
      tool: compiler.installation.tool, load: load, timeout: options.timeout)

    let previews: [PlannedPreview] = try choose(
      from: files, by: options, client: client, console: console)
    let makesPages: Bool = previews.count > 1 && !destination.takesMany
    guard !makesPages || destination.format == .pdf else {
      throw UsageError(
        "there are \(previews.count) previews (\(list(previews))); choose one with --preview, or write to a folder with -o FOLDER/"
      )
    }
    let inputs: Set<FileIdentity> = FileIdentity.all(files.map(\.path))
    // Pages are first drawn one by one, so that one that fails can be left out.
    let drawn: [PlannedPreview] = previews.filter { preview in
      do {
        let (picture, warnings): (Data, [String]) = try client.draw([preview])
        for warning in warnings { console.warning(warning, about: preview.label) }
        if !makesPages {
          try destination.write(picture, stem: preview.stem, sparing: inputs, console: console)
        }
        return true
      } catch {
        console.error("\(preview.label): \(error)")
        return false
      }
    }
    if makesPages && !drawn.isEmpty {
      try destination.write(client.draw(drawn).picture, stem: "", sparing: inputs, console: console)
    }
  }

  private static func choose(
    from files: [SourceFile], by options: RenderOptions, client: PreviewClient, console: Console
  ) throws -> [PlannedPreview] {
    var origins: [PreviewOrigin]
    do { origins = try client.start() } catch {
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
    return paths.map {
      FileIdentity($0)?.isFolder == true ? $0 : ($0 as NSString).deletingLastPathComponent
    }
    .map { $0.isEmpty ? "." : $0 }.filter { seen.insert(FileIdentity($0)).inserted }
  }

  private static func list(_ previews: [PlannedPreview]) -> String {
    previews.map { "'\($0.stem)'" }.joined(separator: ", ")
  }
}
