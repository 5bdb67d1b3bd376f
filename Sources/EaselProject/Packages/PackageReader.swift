/// Reads what `swift package dump-package` says of a package, for one platform.
struct PackageReader {
  let manifest: Value
  let folder: String
  let platform: Target.Platform
  let disk: Disk
  private var defaultTraits: [String] = []

  /// With no `platform`, it is iOS if the package declares that, and otherwise Linux.
  init(manifest: Value, folder: String, platform: Target.Platform?, disk: Disk) {
    self.manifest = manifest
    self.folder = folder
    self.platform = platform ?? Self.ownPlatform(of: manifest)
    self.disk = disk
    var pending = ["default"]
    while let name = pending.popLast() {
      let trait = manifest["traits"].list.first { $0["name"].string == name }
      let added = trait?["enabledTraits"].strings.filter { !defaultTraits.contains($0) } ?? []
      defaultTraits += added
      pending += added
    }
    defaultTraits.sort()
  }

  static func ownPlatform(of manifest: Value) -> Target.Platform {
    manifest["platforms"].list.contains { $0["platformName"].string == "ios" } ? .iOS : .linux
  }

  func project() -> Project {
    let project = Project(path: folder.appendingName("Package.swift"))
    project.packages = packages.map(\.reference)
    for product in manifest["products"].list {
      project.products[product["name"].string ?? ""] = product["targets"].strings
    }
    for object in manifest["targets"].list {
      guard let name = object["name"].string else { continue }
      switch object["type"].string {
      case "regular", "executable":
        project.targets.append(target(object, name: name, in: project))
      case "test":
        project.testPaths.insert(folder.resolving(object["path"].string ?? "Tests/\(name)"))
      default:
        project.substitutes[name] = [.missing(name)]
      }
    }
    return project
  }

  private func target(_ object: Value, name: String, in project: Project) -> DeclaredTarget {
    let id = "\(project.path):\(name)" + (platform == .linux ? ":linux" : "")
    let kind: Target.Kind = object["type"].string == "executable" ? .application : .packageLibrary
    var declared = DeclaredTarget(
      target: Target(id: id, name: name, moduleName: name.asIdentifier, kind: kind))
    declared.target.platform = platform
    declared.target.settings = settings(of: object)
    declared.needs = object["dependencies"].list.compactMap(dependency)
    addFiles(of: object, to: &declared)
    return declared
  }

  private func settings(of object: Value) -> BuildSettings {
    var settings = BuildSettings()
    settings.setLanguageMode(manifest["toolsVersion"]["_version"].string ?? "")
    for mode in manifest["swiftLanguageVersions"].strings.sorted() {
      settings.setLanguageMode(mode)
    }
    settings.conditions = ["SWIFT_PACKAGE", "DEBUG"] + defaultTraits
    settings.packageName = (manifest["name"].string ?? folder.fileName).asIdentifier
    var flags: [String] = []
    for setting in object["settings"].list
    where setting["tool"].string == "swift" && holds(setting["condition"]) {
      for (kind, arguments) in setting["kind"].dictionary {
        let values = arguments["_0"].strings
        switch kind {
        case "define": settings.conditions += values
        case "enableUpcomingFeature": settings.upcomingFeatures += values
        case "enableExperimentalFeature": settings.experimentalFeatures += values
        case "swiftLanguageMode": settings.setLanguageMode(values.joined())
        case "defaultIsolation": settings.isMainActorByDefault = values == ["MainActor"]
        case "unsafeFlags": flags += values
        default: break
        }
      }
    }
    settings.apply(compilerFlags: flags)
    return settings
  }

  private func dependency(_ item: Value) -> Dependency? {
    let fields = item["product"].or(item["target"]).or(item["byName"])
    guard let name = fields[0].string, holds(fields.list.last ?? .null) else { return nil }
    if item["product"].isNull,
      manifest["targets"].list.contains(where: { $0["name"].string == name })
    {
      return .target(name)
    }
    let packageName = (fields[1].string ?? name).lowercased()
    return .product(name, package: packages.first { $0.names.contains(packageName) }?.reference)
  }

  private func holds(_ condition: Value) -> Bool {
    let platforms = condition["platformNames"].strings
    let traits = condition["traits"].strings
    return (platforms.isEmpty || platforms.contains(platform.rawValue.lowercased()))
      && (traits.isEmpty || traits.contains(where: defaultTraits.contains))
      && condition["config"].string != "release"
  }

  /// The packages that it depends on, each with the names that targets may call it by.
  private var packages: [(names: [String], reference: PackageReference)] {
    manifest["dependencies"].list.map { item in
      let fields = item["fileSystem"].or(item["sourceControl"]).or(item["registry"])[0]
      let names =
        fields["identity"].strings + fields["nameForTargetDependencyResolutionOnly"].strings
      let path = fields["path"].or(fields["location"]["local"][0]).string
      let reference =
        path.map { PackageReference(folder: folder.resolving($0)) }
        ?? PackageReference(url: names.first ?? "")
      return (names.map { $0.lowercased() }, reference)
    }
  }
}
