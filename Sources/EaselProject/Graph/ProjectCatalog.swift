import Foundation

/// Reads each project file at most once, when it is first needed.
final class ProjectCatalog {
  let disk: Disk = Disk()
  let reader: ProjectReader
  private var xcodeProjects: [String: Project?] = [:]
  private var packages: [[String]: Project] = [:]
  private var manifests: [String: Value?] = [:]
  private var manifestTexts: [String: ManifestText] = [:]
  /// In the order in which they were read.
  private(set) var projects: [Project] = []
  private(set) var workspaces: [String: Workspace?] = [:]
  /// By the path of the project or workspace.
  private(set) var damage: [String: DamagedFile] = [:]

  init(reader: ProjectReader) {
    self.reader = reader
  }

  /// The project at the path of an .xcodeproj, project.yml or Package.swift, unless it is damaged.
  ///
  /// A spec and the project generated from it are one project: the generated one if it is usable.
  func project(at path: String) throws -> Project? {
    if path.fileName == "Package.swift" { return try package(in: path.parentFolder, for: nil) }
    if let known = xcodeProjects[path] { return known }
    let project = try path.fileExtension == "xcodeproj" ? readXcodeProject(path) : readSpec(path)
    xcodeProjects[path] = .some(project)
    return project
  }

  func package(in folder: String, for platform: Target.Platform?) throws -> Project? {
    guard let manifest = try manifest(in: folder) else { return nil }
    let reader = PackageReader(manifest: manifest, folder: folder, platform: platform, disk: disk)
    let key = [folder, reader.platform.rawValue]
    if packages[key] == nil { packages[key] = try register(reader.project()) }
    return packages[key]
  }

  func manifestText(in folder: String) throws -> ManifestText {
    let text = try manifestTexts[folder] ?? ManifestText(folder: folder, disk: disk)
    manifestTexts[folder] = text
    return text
  }

  func workspace(at path: String) throws -> Workspace? {
    if let known = workspaces[path] { return known }
    // Repositories often keep only a generated workspace's shared data.
    guard disk.exists(path.appendingName("contents.xcworkspacedata")) else { return nil }
    let workspace = try notingDamage(to: path) { try Workspace(path: path, disk: disk) }
    workspaces[path] = .some(workspace)
    return workspace
  }

  private func readXcodeProject(_ path: String) throws -> Project? {
    let json = path.appendingName("project.xcproj")
    let plist = path.appendingName("project.pbxproj")
    let specPath = path.parentFolder.appendingName("project.yml")
    let read = try notingDamage(to: path) {
      try disk.exists(json)
        ? JSONProjectReader.read(json, disk: disk) : PBXProjectReader.read(plist, disk: disk)
    }
    if let read { return try register(read) }
    guard let spec = try spec(at: specPath), spec.name == path.fileStem else { return nil }
    damage[path] = nil
    return try register(XcodeGenReader(spec: spec, disk: disk).project())
  }

  private func readSpec(_ path: String) throws -> Project? {
    guard let spec = try spec(at: path) else { return nil }
    return try project(at: path.parentFolder.appendingName(spec.name.fileName + ".xcodeproj"))
      ?? register(XcodeGenReader(spec: spec, disk: disk).project())
  }

  private func spec(at path: String) throws -> XcodeGenSpec? {
    guard disk.exists(path) else { return nil }
    return try notingDamage(to: path) { try XcodeGenSpec(path: path, disk: disk) }
  }

  private func manifest(in folder: String) throws -> Value? {
    if let known = manifests[folder] { return known }
    let path = folder.appendingName("Package.swift")
    let manifest = try notingDamage(to: path) {
      _ = try manifestText(in: folder)
      _ = try disk.readMerged(path)
      let json = try Result { try reader.dumpPackage(folder) }
        .mapError { DamagedFile(path: path, reason: "\($0)") }.get()
      return try Value(json: json, path: path)
    }
    manifests[folder] = .some(manifest)
    return manifest
  }

  private func notingDamage<Read>(to path: String, _ read: () throws -> Read?) throws -> Read? {
    do {
      return try read()
    } catch let error as DamagedFile {
      damage[path] = error
      return nil
    }
  }

  private func register(_ project: Project) throws -> Project {
    project.targets.removeAll { reader.builtInModules.contains($0.target.moduleName) }
    let sources = project.targets.map(\.target.sources).joined()
    if sources.count > ProjectError.swiftFileLimit, Set(sources).count > ProjectError.swiftFileLimit
    {
      throw ProjectError.tooManySwiftFiles(project: project.path)
    }
    projects.append(project)
    return project
  }
}
