import EaselArguments
import EaselWindow

/// `easel show`: runs a preview in a window, and again whenever its sources are saved.
struct ShowCommand: Command {
  static let name: String = "show"
  static let operands: String = "FILE.swift|FOLDER…"
  static let summary: String =
    "Run a preview in a window, and reload it on save. Ctrl-Page Down goes to the next preview."
  static let examples: [String] = ["show Card.swift --appearance dark"]
  static let options: [Option] = RenderOptions.forWindow

  static func run(_ arguments: Arguments, console: Console) throws {
    let options: RenderOptions = try RenderOptions(arguments)
    guard !arguments.operands.isEmpty else {
      throw UsageError("name a Swift file or a folder: easel show Card.swift")
    }
    let files: [SourceFile] = SourceFile.read(arguments.operands) { console.error("\($0)") }
    if files.isEmpty { return }
    do {
      try Showing(operands: arguments.operands, options: options, console: console).run()
    } catch let error as WindowError {
      throw Failure("\(error); easel render draws a picture without one")
    }
  }
}
