import EaselProject
import EaselReplacements
import Foundation

/// Builds one target, replacing what does not compile until the rest does.
final class ModuleBuilder {
  private let target: Target
  private let dependencies: [BuiltModule]
  private let folder: BuildFolder
  private let messenger: any Messenger
  private let compiler: ModuleCompiler
  private let sources: RewrittenSources
  private let standIns: [StandInObject]

  /// - Parameter dependencies: All that it depends on, directly or not.
  init(target: Target, dependencies: [BuiltModule], toolchain: Toolchain, messenger: any Messenger)
    throws
  {
    self.target = target
    self.dependencies = dependencies
    self.messenger = messenger
    folder = try BuildFolder(for: target, cache: toolchain.cache)
    let bundle = ResourceBundle(target: target, folder: folder)
    try bundle.update()
    let (files, standIns) = Self.read(
      target, adding: bundle.source, in: folder, messenger: messenger)
    self.standIns = standIns
    try toolchain.buildFrameworks(for: files.map(\.text), messenger: messenger)
    let built = dependencies.filter { $0.failure == nil }
    compiler = ModuleCompiler(
      target: target, files: files, dependencies: built, folder: folder, toolchain: toolchain)

    var conditions = CompilationConditions()
    conditions.isIOS = target.platform == .iOS
    conditions.swiftVersion = target.settings.swiftVersion
    conditions.flags = target.settings.conditions
    conditions.features = target.settings.enabledFeatures
    conditions.modules = toolchain.installation.modules.sorted() + built.map(\.target.moduleName)
    conditions.missingModules = target.missingProducts
    let configuration = Digest(
      [toolchain.installation.version, "\(conditions)"]
        + compiler.arguments)
    sources = RewrittenSources(
      files, state: try folder.state(for: configuration.description), conditions: conditions,
      dependencies: built, folder: folder, toolchain: toolchain)
  }

  /// - Parameters:
  ///   - isImported: Whether other modules need to import this one.
  ///   - mayCompile: False if only an earlier build will do.
  func build(isImported: Bool, mayCompile: Bool) throws -> BuiltModule {
    let dependencyDigest = Digest(dependencies.map(\.inputDigest)).description
    let inputDigest = Digest([sources.digest, dependencyDigest]).description
    let isReusable =
      sources.state.dependencyDigest == dependencyDigest && FileIdentity(folder.library) != nil
    let isCurrent =
      isReusable && sources.state.builtDigest == inputDigest
      && (!isImported || sources.state.hasModule)
    var failure: String?
    if !isCurrent && !mayCompile {
      failure =
        "the library \(target.name) is left out for lack of time; run again, or raise --compile-timeout"
    } else if !isCurrent {
      showProgress()
      defer { messenger.progress("") }
      do {
        let changes = try sources.update()
        var hasModule = false
        if try !(isReusable && !isImported && changes.bodyEdit.map(compiler.rebuild) == true) {
          // A library is always made ready for import, so that drawing it and its app in turn builds once.
          hasModule = isImported || target.kind != .application
          try compile(after: changes, isImported: hasModule)
        }
        try sources.markBuilt(
          from: inputDigest, dependencyDigest: dependencyDigest, hasModule: hasModule)
      } catch let error as ModuleFailure {
        failure = "the target \(target.name) does not compile: \(error.message)"
      }
    }
    return BuiltModule(
      target: target, folder: folder, files: sources.files, state: sources.state,
      standIns: standIns, inputDigest: inputDigest, failure: failure)
  }

  private func compile(after changes: RewrittenSources.Changes, isImported: Bool) throws {
    try folder.dropBuildRecord(ifTooCloseTo: dependencies.map(\.module))
    try replaceMissingNames(in: changes.likelyToMissNames)
    while case let errors = try compiler.build(isImported: isImported), !errors.isEmpty {
      // The files that had errors are put right by themselves, which is quicker than building.
      var paths = try replace(errors)
      while case let errors = try compiler.typeCheck(paths), !errors.isEmpty {
        paths = try replace(errors)
      }
    }
  }

  /// Gives the files that are still to be checked.
  private func replace(_ errors: [CompilerError]) throws -> Set<String> {
    let users = try sources.replace(errors)
    showProgress()
    try replaceMissingNames(in: users)
    return users.union(errors.map(\.file))
  }

  private func replaceMissingNames(in paths: Set<String>) throws {
    var paths = paths
    while case let errors = try compiler.missingNames(in: paths), !errors.isEmpty {
      paths = try sources.replace(errors).union(errors.map(\.file))
      showProgress()
    }
  }

  private func showProgress() {
    let count = sources.state.files.values.reduce(0) { $0 + $1.replacements.count }
    messenger.progress(
      "compiling \(target.name): \(target.sources.count) files"
        + (count == 0 ? "…" : ", \(count) places replaced…"))
  }

  private static func read(
    _ target: Target, adding generated: String, in folder: BuildFolder, messenger: any Messenger
  ) -> (files: [ModuleCompiler.File], standIns: [StandInObject]) {
    var names = FileStems()
    var files = target.sources.compactMap { path -> ModuleCompiler.File? in
      do {
        // A byte order mark would come after the header of the copy.
        let bytes = try Data(contentsOf: URL(filePath: path)).trimmingPrefix("\u{FEFF}".utf8)
        let text = String(decoding: bytes, as: UTF8.self)
        let stem = path.split(separator: "/").last?.dropLast(".swift".count) ?? ""
        return ModuleCompiler.File(
          path: path, name: names.stem(for: String(stem)) + ".swift", text: text)
      } catch {
        messenger.error("cannot read \(path): \(reason(for: error))")
        return nil
      }
    }
    // It comes last, so that a name that the user declares too stays the user's.
    let name = names.stem(for: "GeneratedResources") + ".swift"
    let standIns = StandInObject.all(in: files)
    let text = generated + StandInObject.source(for: standIns)
    files.append(ModuleCompiler.File(path: "\(folder.path)/\(name)", name: name, text: text))
    return (files, standIns)
  }
}
