import EaselArguments
import EaselPreviews
import EaselWindow

/// `easel show`: runs a preview in a window, and again whenever its sources are saved.
struct ShowCommand: Command {
  static let name: String = "show"
  static let operands: String = "PROJECT|FOLDER|FILE.swift…"
  static let summary: String =
    "Run a preview in a window, and reload it on save. Ctrl-Page Down goes to the next preview."
  static let examples: [String] = [
    "show MyApp/ --preview Home", "show Card.swift --appearance dark",
  ]
  static let options: [Option] = RenderOptions.forWindow

  static func run(_ arguments: Arguments, console: Console) throws {
    let options = try RenderOptions(arguments)
    guard !arguments.operands.isEmpty else {
      throw UsageError("name a project, a folder or a Swift file: easel show Card.swift")
    }
    let toolchain = try Toolchain(
      installation: Installation(), cache: BuildCache(), timeout: options.compileTimeout)
    let sources = try Sources(
      arguments.operands, options: options.sourceOptions, toolchain: toolchain, messenger: console
    ) { console.error("\($0)") }
    if sources.isEmpty { return }
    do {
      try ShowSession(operands: arguments.operands, options: options, console: console).run()
    } catch let error as WindowError {
      throw Failure("\(error); easel render draws a picture without one")
    }
  }
}
