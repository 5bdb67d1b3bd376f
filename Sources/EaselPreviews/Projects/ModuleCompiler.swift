import EaselProject
import EaselReplacements
import Foundation

/// A target that no replacement can make compile.
struct ModuleFailure: Error {
  let message: String
}

/// The compiler's command lines for one target.
final class ModuleCompiler {
  /// A source of the target.
  struct File {
    /// The user's path, which errors name.
    let path: String
    /// The name of its rewritten copy. No two files of a module may share one.
    let name: String
    let text: String
  }

  /// With so little work allowed, the type checker looks names up and gives up on all else.
  private static let namesOnly: [String] = ["-solver-scope-threshold=1"]
  /// The compiler declares or infers these itself, and fails to when it may only look names up.
  private static let inferredNames: Set<String> = [
    "rawValue", "allCases", "RawValue", "AllCases", "ID", "Value", "Body", "Element", "Index",
    "Iterator", "AnimatableData", "CodingKeys", "stringValue", "intValue",
  ]

  private let target: Target
  private let files: [File]
  private let folder: BuildFolder
  private let toolchain: Toolchain
  /// What every command line has.
  let arguments: [String]

  init(
    target: Target, files: [File], dependencies: [BuiltModule], folder: BuildFolder,
    toolchain: Toolchain
  ) {
    self.target = target
    self.files = files
    self.folder = folder
    self.toolchain = toolchain
    arguments =
      toolchain.commonArguments + target.settings.compilerArguments
      + ["-module-name", target.moduleName, "-enable-testing", "-diagnostic-style", "llvm"]
      + dependencies.flatMap { ["-I", $0.moduleFolder] }
  }

  /// The names in some files that are not declared.
  ///
  /// This takes a moment, where explaining a view that holds such a name can take minutes.
  func missingNames(in paths: Set<String>) throws -> [CompilerError] {
    try typeCheck(paths, adding: Self.namesOnly).filter { error in
      guard error.precision == .missingName else { return false }
      return !mayBeInferred(CompilerError.missingName(in: error.message) ?? "")
    }
  }

  func typeCheck(_ paths: Set<String>, adding extra: [String] = []) throws -> [CompilerError] {
    guard !paths.isEmpty else { return [] }
    let checked = files.filter { paths.contains($0.path) }.map(\.name)
    let count = min(ProcessInfo.processInfo.activeProcessorCount, checked.count)
    let lists = try (0..<count).map { job in
      let own = Set(stride(from: job, to: checked.count, by: count).map { checked[$0] })
      return try frontendArguments(primaryFiles: own, job: job) + ["-typecheck"] + extra
    }
    let results = try toolchain.swiftc(lists, in: folder.objectFolder)
    return errors(in: results.map(\.errors).joined(separator: "\n"))
  }

  /// Makes the library, compiling only the files that a change bears on. Gives the errors if it fails.
  ///
  /// - Parameter isImported: Whether other modules need to import this one.
  func build(isImported: Bool) throws -> [CompilerError] {
    LinkCommand(in: folder).forget()
    let jobs = ProcessInfo.processInfo.activeProcessorCount
    // Each batch parses every file, so with the usual 25 files to a batch the time would be quadratic.
    let batchSize = min(max(files.count / 12, 25), 400)
    let list =
      [
        "-incremental", "-enable-batch-mode", "-j\(jobs)", "-driver-batch-size-limit",
        "\(batchSize)",
        "-continue-building-after-errors", "-output-file-map", try writeOutputMap(),
        "-gline-tables-only",
        try responseFile("sources", holding: files.map { folder.copy(named: $0.name) }),
      ] + linkArguments + arguments
      + (isImported ? ["-emit-module", "-emit-module-path", folder.module] : [])
    let result = try toolchain.swiftc([list], in: folder.objectFolder)[0]
    if result.succeeded { return [] }
    let errors = errors(in: result.errors)
    guard !errors.isEmpty else {
      throw ModuleFailure(message: CompilerOutput.summary(of: result.errors))
    }
    return errors
  }

  /// Makes the library again after an edit inside the bodies of one file, which no other file can see.
  /// The compiler's own search for what to compile takes longer than this. Gives whether it worked.
  func rebuild(editedFile path: String) throws -> Bool {
    guard let name = files.first(where: { $0.path == path })?.name else { return false }
    let compiling =
      try frontendArguments(primaryFiles: [name], job: 0) + [
        "-c", "-gline-tables-only", "-o", object(named: name),
      ]
    let compiled = try toolchain.runner.run(
      toolchain.frontend(), sideBySide: [compiling], environment: ["TMPDIR": folder.objectFolder])
    return try compiled[0].succeeded
      && LinkCommand(in: folder).run(with: toolchain) {
        try linkArguments + [responseFile("objects", holding: files.map { object(named: $0.name) })]
      }
  }

  private var linkArguments: [String] {
    ["-emit-library", "-o", folder.library, "-Xlinker", "--as-needed"] + toolchain.linkArguments
  }

  private func object(named name: String) -> String { "\(folder.objectFolder)/\(name).o" }

  private func frontendArguments(primaryFiles: Set<String>, job: Int) throws -> [String] {
    let macros = try toolchain.macroArguments()
    let inputs = files.flatMap {
      (primaryFiles.contains($0.name) ? ["-primary-file"] : []) + [folder.copy(named: $0.name)]
    }
    return ["-frontend"] + arguments + macros + [
      try responseFile("job-\(job)", holding: inputs)
    ]
  }

  private func mayBeInferred(_ name: String) -> Bool {
    Self.inferredNames.contains(name)
      || files.contains { strstr($0.text, "associatedtype \(name)") != nil }
  }

  private func errors(in output: String) -> [CompilerError] {
    CompilerOutput.errors(in: output, files: Set(files.map(\.path)))
  }

  /// The argument that stands for `words`, which may be too many for a command line.
  private func responseFile(_ name: String, holding words: [String]) throws -> String {
    let quoted = words.map { word in
      let escaped = ["\\", "\"", "'"].reduce(word) { $0.replacing($1, with: "\\" + $1) }
      return "\"\(escaped)\"\n"
    }
    try folder.write(quoted.joined(), to: "\(folder.objectFolder)/\(name).txt")
    return "@\(folder.objectFolder)/\(name).txt"
  }

  private func writeOutputMap() throws -> String {
    var map = ["": ["swift-dependencies": "\(folder.objectFolder)/module.swiftdeps"]]
    for file in files {
      map[folder.copy(named: file.name)] = [
        "object": object(named: file.name),
        "swift-dependencies": "\(folder.objectFolder)/\(file.name).swiftdeps",
      ]
    }
    let path = "\(folder.objectFolder)/outputs.json"
    try JSONEncoder().encode(map).write(to: URL(filePath: path))
    return path
  }
}
