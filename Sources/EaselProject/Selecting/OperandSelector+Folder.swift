import Foundation

extension OperandSelector {
  /// Draws the members at or below a folder, and gives whether there are any.
  ///
  /// - Parameter namedFile: The project file in the folder that was named, if one was.
  mutating func addFolder(_ folder: String, spelling: String, namedFile: String? = nil) throws
    -> Bool
  {
    let contents = try FolderContents(of: folder, catalog: catalog)
    let above = disk.foldersUpward(from: folder).dropFirst().flatMap {
      FolderContents.projectFiles(in: $0, disk: disk)
    }
    let files = namedFile.map { [$0] } ?? contents.projectFiles + above
    let projects = try read(files, forMembersAt: folder)
    let projectsHere = try read(files.filter { $0.parentFolder == folder }, forMembersAt: folder)
    var candidates = projects.flatMap(\.allTargets)
    if contents.hasPackages || candidates.contains(where: { $0.target.platform == .linux }) {
      candidates = try withDependencies(projects)
    }
    candidates.removeAll {
      $0.project.folder.isInside(folder)
        && $0.project.folder.relative(to: folder).pathParts.contains(
          where: FileKind.isThirdPartyFolder)
    }
    let hasMembers = chooseTargets(from: candidates, at: namedFile ?? folder) { node, file in
      file.isInside(folder) || projectsHere.contains { $0 === node.project }
    }
    for project in projects where project.folder.isInside(folder) {
      // A target with no Swift file on the disk is never chosen, so nothing else would say why.
      selection.warnings += project.targets.filter(\.target.sources.isEmpty).flatMap(\.warnings)
    }
    guard hasMembers else {
      if projects.allSatisfy(\.targets.isEmpty) { warnOfOtherPlatforms(projects) }
      return false
    }
    if targetName == nil {
      let members = Set(candidates.flatMap(\.target.sources))
      let outsiders = contents.swiftFiles.filter { !members.contains($0) }
      let others = namedFile == nil ? [] : contents.projectFiles.filter { $0 != namedFile }
      let unclaimed = outsiders.filter { file in !others.contains { file.isInside($0.parentFolder) }
      }
      addOutsiders(unclaimed, of: projects, files: files, in: folder, spelling: spelling)
    }
    return true
  }

  /// Draws as loose the files that lie in no usable project, and warns of previews in the others.
  private mutating func addOutsiders(
    _ outsiders: [String], of projects: [Project], files: [String], in folder: String,
    spelling: String
  ) {
    var isUsable: [String: Bool] = [:]
    // A package that was not read has no members here, but is a project all the same.
    for file in files where file.fileName == "Package.swift" { isUsable[file.parentFolder] = true }
    for (place, group) in Dictionary(grouping: projects, by: \.folder) {
      isUsable[place] = group.contains { !$0.targets.isEmpty }
    }
    // A project further out has a say only if some of its members are here.
    let membersHere = projects.filter { project in
      project.allTargets.contains { $0.target.sources.contains { $0.isInside(folder) } }
    }
    isUsable = isUsable.filter { place, _ in
      place.isInside(folder) || membersHere.contains { $0.folder == place }
    }
    for file in files where catalog.damage[file] != nil && file.fileExtension != "xcworkspace" {
      isUsable[file.parentFolder] = false
    }
    warnOfOtherPlatforms(
      projects.filter { isUsable[$0.folder] == false && $0.path.isInside(folder) })
    let tests = Set(projects.flatMap(\.testPaths))
    let otherPlatforms = Set(projects.flatMap(\.otherPlatformPaths))
    var undrawn: [String] = []
    for file in outsiders {
      let places = sequence(first: file) { $0 == "/" ? nil : $0.parentFolder }
      if places.contains(where: { tests.contains($0) || graph.packageFinder.checkouts.contains($0) }
      ) {
        continue
      }
      if places.compactMap({ isUsable[$0] }).first != true {
        selection.loose.append(spelling.appendingName(file.relative(to: folder)))
      } else if !otherPlatforms.contains(file), Self.hasPreviews(file) {
        undrawn.append(file)
      }
    }
    if !undrawn.isEmpty {
      selection.warnings.append(
        "\(spelling) has previews in files that are in no target: "
          + "\(undrawn.summary(relativeTo: folder)); name those files, or use --loose, to draw them"
      )
    }
  }

  private static func hasPreviews(_ file: String) -> Bool {
    let text = FileManager.default.contents(atPath: file) ?? Data()
    return text.contains(text: "#Preview") || text.contains(text: "PreviewProvider")
  }
}
