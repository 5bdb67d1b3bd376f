/// Reads project.pbxproj.
struct PBXProjectReader {
  let objects: PBXObjects
  let disk: Disk

  static func read(_ file: String, disk: Disk) throws -> Project {
    let reader = PBXProjectReader(objects: try PBXObjects(file: file, disk: disk), disk: disk)
    return try reader.project(at: file.parentFolder)
  }

  private func project(at path: String) throws -> Project {
    let project = Project(path: path)
    project.packages = objects.all(objects.root["packageReferences"]).compactMap(package)
    var folderIDs: [Value] = []
    for id in objects.placedIDs.map(Value.string) {
      guard let path = objects.path(of: id) else { continue }
      switch objects[id]["isa"].string {
      case "PBXFileSystemSynchronizedRootGroup":
        folderIDs.append(id)
        project.packageSearchFolders.append(path)
      case "PBXFileReference" where path.fileExtension == "xcodeproj":
        project.subprojects.append(path)
      case "PBXFileReference":
        let type = objects[id]["lastKnownFileType"].string ?? ""
        if path.fileExtension.isEmpty || type == "wrapper" || type == "folder" {
          project.packageSearchFolders.append(path)
        }
      default: break
      }
    }
    let evaluator = TargetEvaluator(project: project, sourceRoot: objects.sourceRoot, disk: disk)
    for id in objects.root["targets"].list {
      let object = objects[id]
      guard let name = object["name"].string else {
        let reason = "the target \(id.string ?? "") is listed but not defined"
        throw DamagedFile(path: path.appendingName("project.pbxproj"), reason: reason)
      }
      var target = XcodeTarget(name: name, productType: object["productType"].string ?? "")
      addSettings(of: object, to: &target)
      addDependencies(of: object, to: &target)
      for phase in objects.all(object["buildPhases"]) { addFiles(of: phase, to: &target) }
      for folder in (folderIDs + object["fileSystemSynchronizedGroups"].list).unique(by: \.string) {
        addMembers(ofFolder: folder, to: &target, id: id)
      }
      try evaluator.add(target)
    }
    return project
  }

  private func addSettings(of object: Value, to target: inout XcodeTarget) {
    let lists = [objects.root, object].map {
      objects.all(objects[$0["buildConfigurationList"]]["buildConfigurations"])
    }
    let names = lists.joined().compactMap { $0["name"].string }
    target.configuration = XcodeTarget.debugConfiguration(among: names)
    let language = objects.root["developmentRegion"].strings
    target.layers = [.settings(language.map { Assignment(key: "DEVELOPMENT_LANGUAGE", value: $0) })]
    for list in lists {
      guard
        let chosen = list.first(where: { $0["name"].string == target.configuration }) ?? list.first
      else { continue }
      let anchor = chosen["baseConfigurationReference"].or(
        chosen["baseConfigurationReferenceAnchor"])
      if let path = objects.path(of: anchor) {
        let rest = chosen["baseConfigurationReferenceRelativePath"].string ?? ""
        target.layers.append(.configFile(path.resolving(rest)))
      }
      target.layers.append(.settings(Assignment.all(in: chosen["buildSettings"])))
    }
  }

  private func addDependencies(of object: Value, to target: inout XcodeTarget) {
    for dependency in objects.all(object["dependencies"]) where isForIOS(dependency) {
      let proxy = objects[dependency["targetProxy"]]
      if let name = objects[dependency["target"]]["name"].string {
        target.needs.append(.target(name))
      } else if let name = proxy["remoteInfo"].string {
        let isLocal = objects[proxy["containerPortal"]]["isa"].string == "PBXProject"
        let project = isLocal ? nil : objects.path(of: proxy["containerPortal"])
        target.needs.append(.target(name, project: project))
      }
      target.needs += product(dependency["productRef"])
    }
    // A product's platform filter is on its entry in a build phase, from where it is added.
    let linked = objects.all(object["buildPhases"]).flatMap { objects.all($0["files"]) }
    let inPhases = Set(linked.compactMap { $0["productRef"].string })
    for id in object["packageProductDependencies"].strings where !inPhases.contains(id) {
      target.needs += product(.string(id))
    }
  }

  func product(_ id: Value) -> [Dependency] {
    guard let name = objects[id]["productName"].string, !name.hasPrefix("plugin:") else {
      return []
    }
    return [.product(name, package: package(objects[objects[id]["package"]]))]
  }

  func isForIOS(_ object: Value) -> Bool {
    object["platformFilters"].or(object["platformFilter"]).admitsIOS
  }

  private func package(_ object: Value) -> PackageReference? {
    object["relativePath"].string.map { PackageReference(folder: objects.sourceRoot.resolving($0)) }
      ?? object["repositoryURL"].string.map(PackageReference.init(url:))
  }
}
