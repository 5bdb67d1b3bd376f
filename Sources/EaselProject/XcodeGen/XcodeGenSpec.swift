import Foundation

/// A project.yml with its includes merged in.
struct XcodeGenSpec {
  let path: String
  private(set) var document: Value = .null
  private var includedFiles: Set<String> = []

  /// Nil for a file of that name that belongs to some other tool.
  init?(path: String, disk: Disk) throws {
    self.path = path
    let data = try disk.read(path)
    guard data.contains(text: "targets") || data.contains(text: "include") else { return nil }
    do {
      let own = try YAMLReader.value(of: disk.readMerged(path), path: path)
      let includesSpecs = own["include"].list.contains {
        ["yml", "yaml", "json"].contains($0["path"].or($0).string?.fileExtension)
      }
      guard includesSpecs || Self.hasTargets(own) else { return nil }
      document = try load(path, hasOwnPaths: false, disk: disk)
    } catch is DamagedFile where !data.contains(text: "targets") && !data.contains(text: ".yml") {
      return nil
    }
    guard Self.hasTargets(document) else { return nil }
  }

  var name: String { document["name"].string ?? "" }

  /// A target with its templates applied.
  func target(named name: String) -> Value {
    let own = document["targets"][name]
    var applied: Set<String> = []
    func withTemplates(_ value: Value) -> Value {
      let templates = value["templates"].strings.filter { applied.insert($0).inserted }
      let base = templates.map { withTemplates(document["targetTemplates"][$0]) }
      return (base + [value]).reduce(.null) { $0.overlaid(with: $1) }
    }
    let merged = withTemplates(own)
    var attributes = merged["templateAttributes"].dictionary.compactMapValues(\.string)
    attributes["target_name"] = name
    return merged.substituting(attributes)
  }

  private static func hasTargets(_ document: Value) -> Bool {
    document["targets"].dictionary.values.contains { target in
      !target["templates"].isNull
        || (!target["type"].isNull
          && !target["platform"].or(target["supportedDestinations"]).isNull)
    }
  }

  private mutating func load(_ file: String, hasOwnPaths: Bool, disk: Disk) throws -> Value {
    guard includedFiles.insert(Disk.realPath(file) ?? file).inserted else { return .null }
    let own = try YAMLReader.value(of: disk.readMerged(file), path: file)
    var merged = Value.null
    for include in own["include"].list {
      // A variable such as ${WITH_TOOLS} counts as unset.
      guard include["enable"].isNull || include["enable"].bool == true else { continue }
      guard let listed = include["path"].or(include).string else { continue }
      let spelled = file.parentFolder.resolving(listed)
      let other = try load(
        disk.find(spelled)?.path ?? spelled, hasOwnPaths: include["relativePaths"].bool ?? true,
        disk: disk)
      merged = merged.overlaid(with: other)
    }
    return merged.overlaid(with: hasOwnPaths ? own.withSpecPaths(in: file.parentFolder) : own)
  }
}
