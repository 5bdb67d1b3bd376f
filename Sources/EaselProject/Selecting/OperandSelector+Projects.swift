extension OperandSelector {
  /// Reads the projects that some project files stand for, and warns of the damaged ones.
  /// A workspace stands for its members. Packages with no members at `path` are not read.
  mutating func read(_ files: [String], forMembersAt path: String) throws -> [Project] {
    var projects: [Project] = []
    for file in files {
      let members = try file.fileExtension == "xcworkspace" ? members(ofWorkspace: file) : [file]
      for member in members {
        if member.fileName == "Package.swift", !member.isInside(path) {
          let text = try catalog.manifestText(in: member.parentFolder)
          guard text.mayHaveMembers(at: path) else { continue }
        }
        if let project = try catalog.project(at: member) { projects.append(project) }
        if let damage = catalog.damage[member] {
          selection.warnings.append("\(damage). Its folder is drawn as loose files")
        }
      }
    }
    return projects.unique(by: ObjectIdentifier.init)
  }

  /// Warns of the projects whose files are loose because they are for other platforms.
  mutating func warnOfOtherPlatforms(_ projects: [Project]) {
    for project in projects where !project.isPackage && project.targets.isEmpty {
      selection.warnings.append(
        "\(project.path) has no iOS target, so its files are drawn as loose")
    }
  }

  /// The targets of `projects`, and the user's own targets that those for iOS depend on.
  /// Among the second kind is the iOS form of a package that declares no platform.
  func withDependencies(_ projects: [Project]) throws -> [ProjectTarget] {
    let own = projects.flatMap(\.allTargets)
    let needed = try graph.closure(of: own.filter { $0.target.platform == .iOS })
    let ids = Set(own.map(\.target.id))
    let added = needed.map(\.project).unique(by: ObjectIdentifier.init).flatMap(\.allTargets)
    let neededIDs = Set(needed.map(\.target.id)).subtracting(ids)
    return (own + added.filter { neededIDs.contains($0.target.id) }).filter {
      !graph.packageFinder.checkouts.contains($0.project.folder)
    }
  }

  /// Gives whether the file is a member of a target.
  mutating func addFile(_ path: String) throws -> Bool {
    guard FileKind.isSwift(path) else { return false }
    var projects: [Project] = []
    var owners: [ProjectTarget] = []
    for folder in disk.foldersUpward(from: path.parentFolder) {
      let found = try read(FolderContents.projectFiles(in: folder, disk: disk), forMembersAt: path)
      if found.isEmpty { continue }
      projects += found
      let has = { (node: ProjectTarget) in node.target.sources.contains(path) }
      owners = projects.flatMap(\.allTargets).filter(has)
      if owners.contains(where: { $0.target.platform == .linux }) {
        owners = try withDependencies(projects).filter(has)
      }
      let named = owners.filter { targetName == nil || $0.target.name == targetName }
      if named.contains(where: { $0.target.platform == .iOS }) { break }
    }
    if owners.isEmpty, projects.allSatisfy(\.targets.isEmpty) { warnOfOtherPlatforms(projects) }
    return chooseTargets(from: owners, at: path) { $1 == path }
  }

  private mutating func members(ofWorkspace path: String) throws -> [String] {
    let workspace = try catalog.workspace(at: path)
    if let damage = catalog.damage[path] {
      selection.warnings.append("\(damage). Its projects are read without it")
    }
    return try (workspace?.members ?? []).compactMap { member in
      if FileKind.isThirdPartyFolder(member.parentFolder.fileName) { return nil }
      if member.fileExtension == "xcodeproj" { return member }
      guard disk.isPackage(member), try !catalog.manifestText(in: member).isEasel else {
        return nil
      }
      return (Disk.realPath(member) ?? member).appendingName("Package.swift")
    }
  }
}
