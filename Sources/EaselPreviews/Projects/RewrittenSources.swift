import EaselReplacements
import Foundation

/// The copies of a target's sources that the compiler sees, and the replacements in them.
final class RewrittenSources {
  let files: [ModuleCompiler.File]
  private(set) var state: ModuleState
  private let digests: [String: String]
  private let conditions: CompilationConditions
  private let dependencies: [BuiltModule]
  private let folder: BuildFolder
  private let toolchain: Toolchain

  init(
    _ files: [ModuleCompiler.File], state: ModuleState, conditions: CompilationConditions,
    dependencies: [BuiltModule], folder: BuildFolder, toolchain: Toolchain
  ) {
    self.files = files
    self.state = state
    self.conditions = conditions
    self.dependencies = dependencies
    self.folder = folder
    self.toolchain = toolchain
    digests = Dictionary(files.map { ($0.path, Digest([$0.name, $0.text]).description) }) { $1 }
  }

  /// Of the user's files as they are now.
  var digest: String { Digest(files.map { digests[$0.path] ?? "" }).description }

  /// Copies the files that have changed, and forgets the replacements that the changes bear on.
  /// Gives the files that are likely to use names that are missing.
  func update() throws -> Set<String> {
    // After a build that was cut short, a copy may be ahead of what was remembered.
    let wasBuilt = state.built.take() != nil
    let old = state.files
    if wasBuilt { try folder.save(state) }
    state.files = old.filter { digests[$0.key] != nil }
    let changed = Set(digests.filter { old[$0.key]?.digest != $0.value }.keys)
    try rewrite(wasBuilt ? changed : Set(digests.keys))

    let imported = dependencies.reduce(into: [String: String]()) { all, module in
      all.merge(module.state.signatures) { Digest([$0, $1]).description }
    }
    var names = imported.keys(differingFrom: state.importedSignatures)
    state.importedSignatures = imported
    var undone: Set<String> = []
    for (path, before) in old where changed.contains(path) || digests[path] == nil {
      let after = state.files[path]
      let differing = before.outline.signatures.keys(
        differingFrom: after?.outline.signatures ?? [:])
      if differing.contains(FileOutline.importsKey) { state.files[path]?.replacements = [] }
      let kept = Set(state.files[path]?.replacements.map(\.id) ?? [])
      let lost = before.replacements.filter { !kept.contains($0.id) }
      names.formUnion(differing.union(lost.flatMap(\.restoredNames)))
      if after != nil && !lost.isEmpty { undone.insert(path) }
    }
    let added = changed.filter { old[$0] == nil }
    names.formUnion(
      added.flatMap { state.files[$0].map { Array($0.outline.signatures.keys) } ?? [] })
    undone.formUnion(state.forgetReplacements(dependingOn: names))
    try rewrite(undone)

    let lacksModules = state.files.values.contains { !$0.outline.missingImports.isEmpty }
    let gainedImports = changed.filter {
      state.files[$0]?.outline.missingImports != old[$0]?.outline.missingImports
    }
    return lacksModules ? undone.union(gainedImports) : []
  }

  /// Replaces code to be rid of `errors`. Gives the files that use a name that went with it.
  func replace(_ errors: [CompilerError]) throws -> Set<String> {
    let before = state.files
    let paths = Set(errors.map(\.file))
    try rewrite(paths, errors: errors)
    let added = paths.flatMap { path in
      let known = before[path]?.replacements ?? []
      return state.files[path]?.replacements.filter { !known.contains($0) }.map { (path, $0) } ?? []
    }
    guard !added.isEmpty else {
      throw ModuleFailure(message: "\(errors[0].file):\(errors[0].line): \(errors[0].message)")
    }
    let names = Set(added.filter(\.1.kind.changesDeclaration).flatMap(\.1.removedNames))
    let users = files.filter { file in names.contains { strstr(file.text, $0) != nil } }
    return Set(users.map(\.path) + added.filter { !$1.removedNames.isEmpty }.map(\.0))
  }

  func markBuilt(from inputs: String, hasModule: Bool) throws {
    state.built = inputs
    state.hasModule = hasModule
    try folder.save(state)
  }

  private func rewrite(_ paths: Set<String>, errors: [CompilerError] = []) throws {
    let chosen = files.filter { paths.contains($0.path) }
    guard !chosen.isEmpty else { return }
    let errorsByFile = Dictionary(grouping: errors, by: \.file)
    let request = RewriteRequest(
      conditions: conditions,
      files: chosen.map { file in
        RewriteRequest.File(
          path: file.path, text: file.text,
          replacements: state.files[file.path]?.replacements ?? [],
          errors: errorsByFile[file.path] ?? [])
      },
      removedNames: dependencies.reduce(state.removedNames) { $0.union($1.state.removedNames) })
    for (file, result) in zip(chosen, try toolchain.rewrite(request, in: folder.path)) {
      try folder.write(result.text, to: folder.copy(named: file.name))
      state.files[file.path] = ModuleState.File(
        digest: digests[file.path] ?? "", outline: result.outline, replacements: result.replacements
      )
    }
  }
}
