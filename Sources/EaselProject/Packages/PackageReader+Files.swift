extension PackageReader {
  /// The kinds of file that are resources without being declared.
  private static let automaticResources: Set<String> = [
    "xcassets", "xcstrings", "xib", "storyboard", "xcdatamodeld",
  ]

  func addFiles(of object: Value, to declared: inout DeclaredTarget) {
    let name = declared.target.name
    let manifestPath = folder.appendingName("Package.swift")
    guard let root = targetFolder(of: object, name: name) else {
      let path = object["path"].string ?? "Sources/\(name)"
      declared.warnings.append(
        "\(manifestPath): the folder of \(name), \(path), is not on the disk")
      return
    }
    var missing: [String] = []
    func locate(_ listed: String) -> Disk.Entry? {
      let found = disk.find(root.path.resolving(listed))
      if found == nil { missing.append(root.path.resolving(listed)) }
      return found
    }
    var skipped = object["exclude"].strings.compactMap { disk.find(root.path.resolving($0))?.path }
    let isKept = { (file: Disk.Entry) in !skipped.contains(where: file.path.isInside) }
    var resources: [Resource] = []
    for rule in object["resources"].list {
      guard let entry = locate(rule["path"].string ?? "") else { continue }
      if !rule["rule"]["copy"].isNull {
        resources.append(Resource(path: entry.path, pathInBundle: entry.name))
      } else if !rule["rule"]["process"].isNull {
        let place = languageFolder(rule["rule"]["process"]["localization"].string)
        resources += disk.files(at: entry).filter(isKept).map {
          Resource(flattening: $0.path, into: place)
        }
      }
      skipped.append(entry.path)
    }
    let listed = object["sources"].isNull ? [root] : object["sources"].strings.compactMap(locate)
    for file in disk.files(at: root, isWhole: { !isKept($0) }) where isKept(file) {
      if FileKind.isSwift(file.name), !file.isFolder {
        let isManifest = FileKind.isManifest(file.name) && file.path.parentFolder == folder
        if !isManifest, listed.contains(where: { file.path.isInside($0.path) }) {
          declared.target.sources.append(file.path)
        }
      } else if Self.automaticResources.contains(file.name.fileExtension)
        || file.path.parentFolder.fileExtension == "lproj"
      {
        resources.append(Resource(flattening: file.path))
      }
    }
    declared.target.sources.sort()
    declared.target.resources = resources.sorted { $0.pathInBundle < $1.pathInBundle }
    declared.target.settings.hasModuleBundle =
      !resources.isEmpty || !object["resources"].list.isEmpty
    if !missing.isEmpty {
      let files = missing.summary(relativeTo: folder)
      declared.warnings.append("\(manifestPath) lists files that are not on the disk: \(files)")
    }
  }

  private func targetFolder(of object: Value, name: String) -> Disk.Entry? {
    if let path = object["path"].string { return disk.find(folder.resolving(path)) }
    var places = ManifestText.sourceFolders.map { "\($0)/\(name)" }
    // The only target of its kind may lie directly in Sources.
    if manifest["targets"].list.count(where: { $0["type"].string != "test" }) == 1 {
      places += ManifestText.sourceFolders
    }
    return places.lazy.compactMap { disk.find(folder.resolving($0)) }.first(where: \.isFolder)
  }

  private func languageFolder(_ localization: String?) -> String {
    guard let localization else { return "" }
    let language = localization == "base" ? "Base" : manifest["defaultLocalization"].string ?? "en"
    return (language + ".lproj").asBundleFolder
  }
}
