extension JSONProjectReader {
  /// Adds what `reference` gives to the target, whose build phases are `phases`.
  func add(_ reference: Reference, to target: inout XcodeTarget, phases: Value) {
    let node = reference.value
    if node["kind"].string == "folder", let path = reference.path {
      return addMembers(ofFolder: node, at: path, to: &target, phases: phases)
    }
    for membership in node["target-membership"].list where membership["platforms"].admitsIOS {
      let link = membership["build-phase"].or(membership)
      guard let phase = phase(link, of: target.name, among: phases) else { continue }
      if phase["kind"].or(phase).string == "frameworks" {
        target.needs += node["path"].strings.map { .linked($0.fileName) }
      } else if let path = reference.path {
        let variants = node["children"].list.compactMap { place($0["path"].string ?? "", in: path) }
        add(node["kind"].string == "variant-group" ? variants : [path], in: phase, to: &target)
      }
    }
  }

  private func addMembers(
    ofFolder node: Value, at path: String, to target: inout XcodeTarget, phases: Value
  ) {
    var exceptions = SynchronizedFolder.Exceptions()
    for set in node["membership-exceptions"].list {
      let listed = set["inclusions"].or(set["exclusions"]).strings
      if set["target"].string == target.name {
        exceptions.paths += listed
        exceptions.platformFilters.merge(set["platforms"].dictionary) { $1 }
      } else if let phase = phase(set["build-phase"], of: target.name, among: phases) {
        add(listed.map(path.resolving), in: phase, to: &target)
      }
    }
    let isOwner = node["target-membership"].strings.contains(target.name)
    SynchronizedFolder(path: path, explicitFolders: node["opaque-folders"].strings)
      .addMembers(to: &target, isOwner: isOwner, exceptions, disk: disk)
  }

  private func add(_ paths: [String], in phase: Value, to target: inout XcodeTarget) {
    let kind = phase["kind"].or(phase).string
    let base = phase["bundle-base-path"].string ?? ""
    if kind == "compile-sources" {
      target.sources += paths
    } else if kind == "resources" || base == "resources-directory" || base == "root" {
      let folder = (phase["relative-path"].string ?? "").asBundleFolder
      target.resources += paths.map { Resource(flattening: $0, into: folder) }
    }
  }

  /// The target's phase that a link such as `Shop/resources` or `id:…` refers to.
  private func phase(_ link: Value, of targetName: String, among phases: Value) -> Value? {
    let names = Self.names(in: link)
    return phases.list.first { phase in
      if let id = phase["id"].string, link.string == "id:" + id { return true }
      let own = [targetName] + phase["kind"].or(phase).strings + phase["name"].strings
      return names.count > 1 && own.starts(with: names)
    }
  }
}
