/// The objects of a project.pbxproj, and where its files and groups are on the disk.
struct PBXObjects {
  private let objects: [String: Value]
  let root: Value
  let sourceRoot: String
  /// By ID. Products and files of the SDK have none.
  private(set) var paths: [String: String] = [:]
  /// The IDs in `paths`, in the order of the group tree.
  private(set) var placedIDs: [String] = []

  init(file: String, disk: Disk) throws {
    let document = try Value(propertyList: disk.readMerged(file), path: file)
    objects = document["objects"].dictionary
    root = objects[document["rootObject"].string ?? ""] ?? .null
    guard root["isa"].string == "PBXProject" else {
      throw DamagedFile(path: file, reason: "it has no root object; restore it from a backup")
    }
    sourceRoot = file.parentFolder.parentFolder.resolving(root["projectDirPath"].string ?? "")
    placeFiles()
  }

  subscript(id: Value) -> Value { id.string.flatMap { objects[$0] } ?? .null }

  func all(_ ids: Value) -> [Value] { ids.list.map { self[$0] } }

  /// A file that no group holds is placed as if the main group did.
  func path(of id: Value) -> String? {
    id.string.flatMap { paths[$0] } ?? (self[id].isNull ? nil : place(self[id], in: sourceRoot))
  }

  private mutating func placeFiles() {
    var pending = root["mainGroup"].strings.map { (id: $0, folder: sourceRoot) }
    var visited: Set<String> = []
    while let (id, folder) = pending.popLast() {
      guard visited.insert(id).inserted, let object = objects[id] else { continue }
      guard let path = place(object, in: folder) else { continue }
      paths[id] = path
      placedIDs.append(id)
      pending += object["children"].strings.reversed().map { ($0, path) }
    }
  }

  private func place(_ object: Value, in folder: String) -> String? {
    let path = object["path"].string ?? ""
    switch object["sourceTree"].string ?? "<group>" {
    case "<group>", "<absolute>": return folder.resolving(path)
    case "SOURCE_ROOT", "SRCROOT", "PROJECT_DIR": return sourceRoot.resolving(path)
    case "BUILT_PRODUCTS_DIR", "SDKROOT", "DEVELOPER_DIR": return nil
    // A location from someone's own Xcode settings. Its files are reported as missing.
    case let tree: return sourceRoot.resolving("<\(tree)>/\(path)")
    }
  }
}
