import EaselArguments
import Foundation

/// `easel render`: compiles Swift files together and writes a picture of each preview.
struct RenderCommand: Command {
  static let name: String = "render"
  static let operands: String = "FILE.swift|FOLDER…"
  static let summary: String =
    "Compile the files together, and draw each #Preview and PreviewProvider."
  static let examples: [String] = [
    "render Sources/Cards -o out/",
    "render Card.swift --view 'Card(tint: .pink)' --size fit -o card.pdf",
    "render Card.swift --view Card --data rows.csv -o 'out/{id}.png'",
    "render Spinner.swift --duration 2 -o spinner.webp",
  ]
  static let options: [Option] = RenderOptions.all

  static func run(_ arguments: Arguments, console: Console) throws {
    let options: RenderOptions = try RenderOptions(arguments)
    let destination: Destination = try Destination(arguments)
    _ = try Timing(arguments, format: destination.format)
    guard !arguments.operands.isEmpty else {
      throw UsageError("name a Swift file or a folder: easel render Card.swift")
    }
    let batch: Batch? = try options.batch.map {
      try Batch($0, destination: destination, console: console)
    }
    let files: [SourceFile] = SourceFile.read(arguments.operands) { console.error("\($0)") }
    if files.isEmpty { return }

    let compiler: PreviewCompiler = try PreviewCompiler(
      installation: Installation(), cache: BuildCache(), console: console)
    defer { withExtendedLifetime(compiler.cache) {} }
    let inputs: Set<FileIdentity> = FileIdentity.all(files.map(\.path))
    if let batch {
      let team: PreviewTeam = try LoadedPreviews.team(
        for: files, operands: arguments.operands, options: options, compiler: compiler, processes: 1
      )
      return try batch.run(on: team, sparing: inputs)
    }
    let loaded: LoadedPreviews = try LoadedPreviews(
      files, operands: arguments.operands, options: options, compiler: compiler,
      processes: options.choosesOne ? 1 : files.reduce(0) { $0 + $1.likelyPreviewCount },
      console: console)
    let previews: [PlannedPreview] = loaded.previews
    let makesPages: Bool = previews.count > 1 && !destination.takesMany
    guard !makesPages || destination.format == .pdf else {
      throw UsageError(
        "there are \(previews.count) previews (\(LoadedPreviews.list(previews))); choose one with --preview, or write to a folder with -o FOLDER/"
      )
    }
    // Pages are first drawn one by one, so that one that fails can be left out.
    var drawn: [PlannedPreview] = []
    var waiting: ArraySlice<PlannedPreview> = previews[...]
    loaded.team.draw {
      waiting.popFirst().map { ($0, .draw(pages: [$0.page])) }
    } finish: { preview, result in
      do {
        let picture: PreviewClient.Picture = try result.get()
        for warning in picture.warnings { console.warning(warning, about: preview.label) }
        if !makesPages {
          try destination.write(
            picture.contents, stem: preview.stem, sparing: inputs, console: console)
        }
        drawn.append(preview)
      } catch {
        console.error("\(preview.label): \(error)")
      }
    }
    if makesPages && !drawn.isEmpty {
      try destination.write(
        loaded.team.leader.draw(drawn), stem: "", sparing: inputs, console: console)
    }
  }
}
