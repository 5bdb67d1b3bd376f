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

  /// Swift 6's changes to what code means. Its checks for data races are left off, since they would
  /// refuse code over annotations that only Apple's frameworks have.
  private static let swift6Features: [String] = [
    "ConciseMagicFile", "ForwardTrailingClosures", "DisableOutwardActorInference",
    "ImplicitOpenExistentials", "IsolatedDefaultValues", "GlobalActorIsolatedTypesUsability",
    "InferSendableFromCaptures",
  ]
  /// These only refuse more code, and go by how Apple's frameworks are divided and annotated.
  private static let ignoredFeatures: [String] = [
    "MemberImportVisibility", "InternalImportsByDefault", "ExistentialAny", "StrictConcurrency",
    "GlobalConcurrency", "DynamicActorIsolation",
  ]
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
  private var macroArguments: [String]?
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
      toolchain.commonArguments + Self.arguments(for: target.settings)
      + ["-module-name", target.moduleName, "-enable-testing", "-diagnostic-style", "llvm"]
      + dependencies.flatMap { ["-I", $0.moduleFolder] }
  }

  static func features(of settings: BuildSettings) -> [String] {
    let all = settings.upcomingFeatures + (settings.swiftVersion >= 6 ? swift6Features : [])
    return Set(all).filter { !ignoredFeatures.contains(where: $0.hasPrefix) }.sorted()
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
    let macros = try macroArguments ?? toolchain.macroArguments()
    macroArguments = macros
    let checked = files.filter { paths.contains($0.path) }.map(\.name)
    let count = min(ProcessInfo.processInfo.activeProcessorCount, checked.count)
    let lists = try (0..<count).map { job in
      let own = Set(stride(from: job, to: checked.count, by: count).map { checked[$0] })
      let inputs = files.flatMap {
        (own.contains($0.name) ? ["-primary-file"] : []) + [folder.copy(named: $0.name)]
      }
      return ["-frontend", "-typecheck"] + arguments + macros + extra
        + [try responseFile("check-\(job)", holding: inputs)]
    }
    let results = try toolchain.swiftc(lists, in: folder.objectFolder)
    return errors(in: results.map(\.errors).joined(separator: "\n"))
  }

  /// Makes the library, compiling only the files that a change bears on. Gives the errors if it fails.
  ///
  /// - Parameter isImported: Whether other modules need to import this one.
  func build(isImported: Bool) throws -> [CompilerError] {
    let jobs = ProcessInfo.processInfo.activeProcessorCount
    let list =
      [
        "-emit-library", "-o", folder.library, "-incremental", "-enable-batch-mode", "-j\(jobs)",
        "-continue-building-after-errors", "-output-file-map", try writeOutputMap(),
        "-gline-tables-only", "-use-ld=lld", "-Xlinker", "--as-needed",
        try responseFile("sources", holding: files.map { folder.copy(named: $0.name) }),
      ] + arguments + (isImported ? ["-emit-module", "-emit-module-path", folder.module] : [])
    let result = try toolchain.swiftc([list], in: folder.objectFolder)[0]
    if result.succeeded { return [] }
    let errors = errors(in: result.errors)
    guard !errors.isEmpty else {
      throw ModuleFailure(message: CompilerOutput.summary(of: result.errors))
    }
    return errors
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
    let quoted = words.map {
      "\"\($0.replacing("\\", with: "\\\\").replacing("\"", with: "\\\""))\"\n"
    }
    try folder.write(quoted.joined(), to: "\(folder.objectFolder)/\(name).txt")
    return "@\(folder.objectFolder)/\(name).txt"
  }

  private func writeOutputMap() throws -> String {
    var map = ["": ["swift-dependencies": "\(folder.objectFolder)/module.swiftdeps"]]
    for file in files {
      let stem = "\(folder.objectFolder)/\(file.name)"
      map[folder.copy(named: file.name)] = [
        "object": "\(stem).o", "swift-dependencies": "\(stem).swiftdeps",
      ]
    }
    let path = "\(folder.objectFolder)/outputs.json"
    try JSONEncoder().encode(map).write(to: URL(filePath: path))
    return path
  }

  private static func arguments(for settings: BuildSettings) -> [String] {
    let experimental = settings.experimentalFeatures.filter {
      !ignoredFeatures.contains(where: $0.hasPrefix)
    }
    return features(of: settings).flatMap { ["-enable-upcoming-feature", $0] }
      + experimental.flatMap { ["-enable-experimental-feature", $0] }
      + (settings.isMainActorByDefault ? ["-default-isolation", "MainActor"] : [])
      + (settings.packageName.map { ["-package-name", $0] } ?? [])
  }
}
