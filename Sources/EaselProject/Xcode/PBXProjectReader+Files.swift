extension PBXProjectReader {
  func addFiles(of phase: Value, to target: inout XcodeTarget) {
    let kind = phase["isa"].string
    let destination = bundleFolder(of: phase)
    for file in objects.all(phase["files"]) where isForIOS(file) {
      let id = file["fileRef"]
      target.needs += product(file["productRef"])
      if kind == "PBXFrameworksBuildPhase" {
        target.needs += objects[id]["path"].strings.map { .linked($0.fileName) }
      } else if kind == "PBXSourcesBuildPhase" {
        target.sources += paths(of: id)
      } else if let destination {
        target.resources += paths(of: id).map { Resource(flattening: $0, into: destination) }
      }
    }
  }

  func addMembers(ofFolder folderID: Value, to target: inout XcodeTarget, id: Value) {
    guard let path = objects.path(of: folderID) else { return }
    let object = objects[folderID]
    var exceptions = SynchronizedFolder.Exceptions()
    for set in objects.all(object["exceptions"]) {
      let listed = set["membershipExceptions"].strings
      if set["target"] == id {
        exceptions.paths += listed
        exceptions.platformFilters.merge(set["platformFiltersByRelativePath"].dictionary) { $1 }
      } else if objects[id]["buildPhases"].list.contains(set["buildPhase"]) {
        let phase = objects[set["buildPhase"]]
        let paths = listed.map(path.resolving)
        if phase["isa"].string == "PBXSourcesBuildPhase" {
          target.sources += paths
        } else if let destination = bundleFolder(of: phase) {
          target.resources += paths.map { Resource(flattening: $0, into: destination) }
        }
      }
    }
    let isOwner = objects[id]["fileSystemSynchronizedGroups"].list.contains(folderID)
    SynchronizedFolder(path: path, explicitFolders: object["explicitFolders"].strings)
      .addMembers(to: &target, isOwner: isOwner, exceptions, disk: disk)
  }

  /// A variant group stands for its file in each language.
  private func paths(of id: Value) -> [String] {
    let isVariantGroup = objects[id]["isa"].string == "PBXVariantGroup"
    return (isVariantGroup ? objects[id]["children"].list : [id]).compactMap(objects.path(of:))
  }

  /// Where among the bundle's resources a phase copies its files, if it does.
  private func bundleFolder(of phase: Value) -> String? {
    if phase["isa"].string == "PBXResourcesBuildPhase" { return "" }
    // On iOS the wrapper (1), its executables (6) and its resources (7) are one folder.
    let place = phase["dstSubfolderSpec"].or(phase["dstSubfolder"]).string ?? ""
    guard ["1", "6", "7", "Wrapper", "Executables", "Resources"].contains(place) else { return nil }
    return (phase["dstPath"].string ?? "").asBundleFolder
  }
}

extension String {
  /// This path as a folder of a bundle, which `..` cannot leave.
  var asBundleFolder: String { "/".resolving(self).relative(to: "/") }
}
