/// The project files and Swift files at or below a folder, without third-party code.
struct FolderContents {
  /// Those nearer to the top come first.
  private(set) var projectFiles: [String] = []
  private(set) var swiftFiles: [String] = []
  /// Whether there is a package, even among the checkouts.
  private(set) var hasPackages: Bool = false

  init(of folder: String, catalog: ProjectCatalog) throws {
    let disk = catalog.disk
    disk.walk(folder) { entry in
      if Self.isProjectFile(entry) {
        projectFiles.append(entry.path)
      } else if !entry.isFolder, FileKind.isSwift(entry.name), !FileKind.isManifest(entry.name) {
        swiftFiles.append(entry.path)
      }
      return entry.isFolder && !FileKind.isWrapper(entry.name)
        && !FileKind.isThirdPartyFolder(entry.name)
    }
    let packages = projectFiles.filter { $0.fileName == "Package.swift" }.map(\.parentFolder)
    hasPackages = !packages.isEmpty
    var skipped = catalog.reader.packageFolders.compactMap(Disk.realPath)
    skipped += try packages.filter { try catalog.manifestText(in: $0).isEasel }
    skipped.removeAll(where: folder.isInside)
    projectFiles.removeAll { skipped.contains(where: $0.isInside) }
    projectFiles.sort { ($0.pathParts.count, $0) < ($1.pathParts.count, $1) }
    swiftFiles.removeAll { skipped.contains(where: $0.isInside) }
    swiftFiles.sort()
  }

  static func isProjectFile(_ entry: Disk.Entry) -> Bool {
    entry.isFolder
      ? entry.name.hasSuffix(".xcodeproj") || entry.name.hasSuffix(".xcworkspace")
      : entry.name == "Package.swift" || entry.name == "project.yml"
  }

  /// Those directly in `folder`.
  static func projectFiles(in folder: String, disk: Disk) -> [String] {
    disk.entries(in: folder).filter(isProjectFile).map(\.path)
  }
}
