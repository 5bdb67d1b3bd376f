/// Reads project.xcproj, the JSON5 form of a project, in which files name their targets.
struct JSONProjectReader {
  /// A node of the tree of groups and files.
  struct Reference {
    var value: Value
    /// Nil for a product or a file of the SDK.
    var path: String?
    /// The names from the top of the tree down to it, by which others refer to it.
    var namePath: String
  }

  let document: Value
  let sourceRoot: String
  let disk: Disk
  private(set) var references: [Reference] = []

  static func read(_ file: String, disk: Disk) throws -> Project {
    let document = try Value(json: disk.readMerged(file), path: file)
    guard !document["files"].isNull else {
      throw DamagedFile(path: file, reason: "it has no \"files\"; restore it from a backup")
    }
    let project = Project(path: file.parentFolder)
    var reader = JSONProjectReader(document: document, sourceRoot: project.folder, disk: disk)
    reader.collect(document["files"], folder: project.folder, namePath: "")
    try reader.fill(project)
    return project
  }

  private mutating func collect(_ nodes: Value, folder: String, namePath: String) {
    for node in nodes.list {
      let spelled = node["path"].string ?? ""
      let name = namePath.appendingName(node["name"].string ?? spelled.fileName)
      let path = place(spelled, in: folder)
      references.append(Reference(value: node, path: path, namePath: name))
      collect(node["children"], folder: path ?? folder, namePath: name)
    }
  }

  func place(_ path: String, in folder: String) -> String? {
    if path.hasPrefix("<PROJECT>/") { return sourceRoot.resolving(path.relative(to: "<PROJECT>")) }
    if ["<PRODUCTS>", "<SDK>", "<DEVELOPER>"].contains(where: path.hasPrefix) { return nil }
    return folder.resolving(path.replacing("\\<", with: "<"))
  }

  private func fill(_ project: Project) throws {
    project.packages = document["packages"].list.compactMap { package in
      package["repository"].string.map(PackageReference.init(url:))
        ?? package["path"].string.map { PackageReference(folder: sourceRoot.resolving($0)) }
    }
    for reference in references where reference.value["kind"].string != "group" {
      guard let path = reference.path else { continue }
      if path.fileExtension == "xcodeproj" { project.subprojects.append(path) }
      if path.fileExtension.isEmpty { project.packageSearchFolders.append(path) }
    }
    let evaluator = TargetEvaluator(project: project, sourceRoot: sourceRoot, disk: disk)
    for object in document["targets"].list {
      let type = object["product-type"].or(object["full-product-type"]).string ?? ""
      var target = XcodeTarget(name: object["name"].string ?? "", productType: type)
      addSettings(of: object, to: &target)
      addDependencies(of: object, to: &target, packages: project.packages)
      for reference in references { add(reference, to: &target, phases: object["build-phases"]) }
      try evaluator.add(target)
    }
  }

  private func addSettings(of object: Value, to target: inout XcodeTarget) {
    let names = document["configurations"].list.compactMap { $0["name"].or($0).string }
    target.configuration = XcodeTarget.debugConfiguration(among: names)
    for (owner, key) in [(document, "configurations"), (object, "specialized-configurations")] {
      let chosen = owner[key].list.first { $0["name"].string == target.configuration }
      if let file = chosen?["file"], !file.isNull {
        let rest = Self.names(in: file["relative-path"]).joined(separator: "/")
        target.layers.append(.configFile(path(of: file["anchor"].or(file)).resolving(rest)))
      }
      target.layers.append(.settings(Assignment.all(in: owner["build-settings"])))
    }
  }

  private func addDependencies(
    of object: Value, to target: inout XcodeTarget, packages: [PackageReference]
  ) {
    for item in object["dependencies"].list + object["package-product-members"].list {
      guard item["platforms"].or(item["build-phase"]["platforms"]).admitsIOS else { continue }
      if let product = item["product-name"].string {
        let identity = item["package"].string?.lowercased()
        target.needs.append(.product(product, package: packages.first { $0.identity == identity }))
      } else if let name = item["target"].or(item).string {
        let project = item["project"].isNull ? nil : path(of: item["project"])
        target.needs.append(.target(name, project: project))
      }
    }
  }

  /// The file that a name path or an `id:` refers to.
  private func path(of link: Value) -> String {
    let name = Self.names(in: link).joined(separator: "/")
    let match = references.first {
      $0.namePath == name || $0.value["id"].string.map { "id:" + $0 } == name
    }
    return match?.path ?? sourceRoot.resolving(name)
  }

  /// A name path is a string with slashes, or an array when a name has a slash of its own.
  static func names(in link: Value) -> [String] {
    link.string?.pathParts ?? link.list.compactMap { $0["name"].or($0).string }
  }
}
