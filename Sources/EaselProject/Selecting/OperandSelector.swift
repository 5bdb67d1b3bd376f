import Foundation

/// Builds a selection, one operand at a time.
struct OperandSelector {
  let catalog: ProjectCatalog
  let graph: TargetGraph
  let targetName: String?
  var selection: Selection = Selection()
  private var chosen: [ProjectTarget] = []
  private var drawn: Set<String> = []
  /// The targets that hold any of the operands' files.
  private var targetNames: Set<String> = []
  /// Warnings of operands that `--target` rules out. An unknown target makes them needless.
  private var skipped: [String] = []

  init(catalog: ProjectCatalog, targetName: String?) {
    self.catalog = catalog
    self.graph = TargetGraph(catalog: catalog)
    self.targetName = targetName
  }

  var disk: Disk { catalog.disk }

  mutating func add(_ operand: String) throws {
    guard let real = Disk.realPath(operand), let entry = disk.find(real) else {
      return selection.loose.append(operand)
    }
    if ["project.pbxproj", "project.xcproj"].contains(entry.name) {
      return try add(operand.parentFolder.nonEmpty ?? ".")
    }
    if FolderContents.isProjectFile(entry) {
      let isNamed = operand.pathParts.last == entry.name
      let parent = String(operand.reversed().drop { $0 == "/" }.reversed()).parentFolder
      let spelling = isNamed ? parent.nonEmpty ?? "." : real.parentFolder
      if try !addFolder(real.parentFolder, spelling: spelling, namedFile: real) {
        let isOtherTool = entry.name == "project.yml" && catalog.damage[real] == nil
        selection.loose.append(isOtherTool ? operand : spelling)
      }
      return
    }
    // A link inside a project may lead out of it, and one outside may lead in.
    var spellings = [real]
    if !operand.pathParts.contains("..") {
      spellings.append(FileManager.default.currentDirectoryPath.resolving(operand))
    }
    for path in spellings.unique() {
      if try entry.isFolder ? addFolder(path, spelling: operand) : addFile(path) { return }
    }
    selection.loose.append(operand)
  }

  /// Draws each file of `candidates` for which `isWanted` holds, with the best target that has it.
  /// Gives whether any file was wanted, even if `--target` rules it out.
  mutating func chooseTargets(
    from candidates: [ProjectTarget], at path: String,
    where isWanted: (ProjectTarget, String) -> Bool
  ) -> Bool {
    let rank = { (node: ProjectTarget) in
      node.declared.isApp ? 0 : node.target.platform == .iOS ? 1 : 2
    }
    var names: Set<String> = []
    for node in candidates.sorted(by: { rank($0) < rank($1) }) {
      let files = node.target.sources.filter { isWanted(node, $0) }
      if !files.isEmpty { names.insert(node.target.name) }
      guard targetName == nil || targetName == node.target.name else { continue }
      let fresh = files.filter { drawn.insert($0).inserted }
      guard !fresh.isEmpty else { continue }
      chosen.append(node)
      selection.drawnFiles[node.target.id, default: []] += fresh
    }
    if let targetName, !names.isEmpty, !names.contains(targetName) {
      skipped.append("\(path) is not drawn, because it is not in the target \(targetName)")
    }
    targetNames.formUnion(names)
    return !names.isEmpty
  }

  func finish() throws -> Selection {
    var result = selection
    if let targetName, !targetNames.contains(targetName) {
      throw ProjectError.unknownTarget(
        targetName, names: targetNames.sorted(),
        warnings: targetNames.isEmpty ? result.warnings.unique() : [])
    }
    let needed = try graph.closure(of: chosen)
    result.targets = needed.map(\.target)
    result.drawnFiles = result.drawnFiles.mapValues { $0.sorted() }
    result.loose = result.loose.unique()
    result.projectFiles = disk.filesRead.unique()
    result.warnings = (result.warnings + skipped + needed.flatMap(\.declared.warnings)).unique()
    return result
  }
}
