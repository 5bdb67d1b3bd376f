/// Finds the package on the disk that has a product.
final class PackageFinder {
  private let catalog: ProjectCatalog
  private var localFolders: [String: [String]] = [:]
  /// The folders that turned out to be checkouts of remote packages.
  private(set) var checkouts: Set<String> = []

  init(catalog: ProjectCatalog) {
    self.catalog = catalog
  }

  private var disk: Disk { catalog.disk }

  /// Gives nil if no readable package has the product, and adds the reasons to `warnings`.
  func package(
    with product: String, named reference: PackageReference?, from project: Project,
    for platform: Target.Platform, warnings: inout [String]
  ) throws -> Project? {
    var folders: [String] = []
    if let reference {
      folders = try self.folders(of: reference, with: product, from: project)
    } else {
      folders = try localPackages(of: project)
      folders += try project.packages.flatMap {
        try self.folders(of: $0, with: product, from: project)
      }
    }
    let texts = try folders.unique().map { (folder: $0, text: try catalog.manifestText(in: $0)) }
    let likely = texts.filter { $0.text.mentions(product) }
    let others = texts.filter { !$0.text.mentions(product) }
    var problems: [String] = []
    for (folder, text) in likely + others where !text.isEasel {
      let package = try catalog.package(in: folder, for: platform)
      if package?.products[product] != nil { return package }
      if let damage = catalog.damage[folder.appendingName("Package.swift")] {
        problems.append("\(damage). Its products are missing")
      } else if reference != nil {
        problems.append("\(project.path) asks for \(product), which \(folder) does not offer")
      }
    }
    warnings += problems
    return nil
  }

  /// The projects and folders that share a workspace with `project`.
  func workspaceMembers(beside project: Project) throws -> [String] {
    if project.isPackage { return [] }
    for folder in disk.foldersUpward(from: project.folder) {
      for entry in disk.entries(in: folder) where entry.name.fileExtension == "xcworkspace" {
        _ = try catalog.workspace(at: entry.path)
      }
    }
    return catalog.workspaces.sorted { $0.key < $1.key }.compactMap { $0.value?.members }
      .filter { members in
        members.contains {
          $0 == project.path
            || (project.path.fileExtension == "yml" && $0.parentFolder == project.folder)
        }
      }
      .flatMap { $0 }
  }

  private func folders(
    of reference: PackageReference, with product: String, from project: Project
  ) throws -> [String] {
    if let folder = reference.folder { return [canonical(folder)] }
    // A local package takes the place of a remote one with its name.
    let local =
      try localPackages(of: project) + catalog.projects.flatMap(\.packages).compactMap(\.folder)
    if let folder = local.first(where: { $0.fileName.lowercased() == reference.identity }) {
      return [canonical(folder)]
    }
    let given = catalog.reader.packageFolders.compactMap(Disk.realPath)
    let built = (catalog.projects.map(\.folder) + disk.foldersUpward(from: project.folder)).unique()
    var places = given.filter { PackageReference(url: $0).identity == reference.identity }
    places += (given + (given + built).map { $0.appendingName(".build/checkouts") })
      .map { $0.appendingName(reference.identity) }
    // A download may be named for its version or branch.
    places += try given.filter {
      try disk.isPackage($0) && catalog.manifestText(in: $0).mentions(product)
        && $0 != project.folder
    }
    guard let found = places.lazy.map(canonical).first(where: disk.isPackage) else {
      // A library's example often asks by URL for the repository that it lies in.
      return disk.foldersUpward(from: project.folder).map(canonical).filter {
        $0.fileName.lowercased() == reference.identity && disk.isPackage($0)
          && $0.appendingName("Package.swift") != project.path
      }
    }
    checkouts.insert(found)
    return [found]
  }

  private func localPackages(of project: Project) throws -> [String] {
    if let known = localFolders[project.path] { return known }
    var folders = project.packages.compactMap(\.folder)
    folders += try workspaceMembers(beside: project).filter(disk.isPackage)
    for root in project.packageSearchFolders.compactMap(disk.find) where root.isFolder {
      let found =
        disk.isPackage(root.path) ? [root] : disk.files(at: root) { disk.isPackage($0.path) }
      folders += found.filter { $0.isFolder && disk.isPackage($0.path) }.map(\.path)
    }
    localFolders[project.path] = folders.map(canonical)
    return folders.map(canonical)
  }

  /// One spelling for each package, so that none is built twice.
  private func canonical(_ folder: String) -> String {
    disk.find(folder).flatMap { Disk.realPath($0.path) } ?? folder
  }
}
