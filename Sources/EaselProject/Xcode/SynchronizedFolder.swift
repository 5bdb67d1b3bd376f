/// A folder whose contents are members without being listed, as in Xcode 16 and later.
struct SynchronizedFolder {
  /// How one target differs from the rule. Paths are relative to the folder.
  struct Exceptions {
    /// Removed from a target that owns the folder, and added to any other.
    var paths: [String] = []
    var platformFilters: [String: Value] = [:]
  }

  var path: String
  /// The subfolders that are copied whole.
  var explicitFolders: [String]

  func addMembers(to target: inout XcodeTarget, isOwner: Bool, _ exceptions: Exceptions, disk: Disk)
  {
    guard isOwner || !exceptions.paths.isEmpty else { return }
    guard let root = disk.find(path) else {
      target.warnings.append("\(path) is a folder of \(target.name), but is not on the disk")
      return
    }
    let whole = Set(explicitFolders.map { $0.lowercased() })
    let excepted = Set(exceptions.paths.map { $0.lowercased() })
    let filtered = Set(
      exceptions.platformFilters.filter { !$0.value.admitsIOS }.keys.map { $0.lowercased() })
    let files = disk.files(at: root) {
      whole.contains($0.path.relative(to: root.path).lowercased()) || disk.isPackage($0.path)
    }
    for file in files where !(file.isFolder && disk.isPackage(file.path)) {
      let name = file.path.relative(to: root.path).lowercased()
      if Self.isListed(name, in: excepted) != isOwner, !Self.isListed(name, in: filtered) {
        target.add(file)
      }
    }
  }

  private static func isListed(_ path: String, in list: Set<String>) -> Bool {
    if list.isEmpty { return false }
    // Xcode lists every language's `Text/fr.lproj/Menu.strings` as `/Localized: Text/Menu.strings`.
    if path.parentFolder.fileExtension == "lproj" {
      let unlocalized = path.parentFolder.parentFolder.appendingName(path.fileName)
      if list.contains("/localized: " + unlocalized) { return true }
    }
    return sequence(first: path) { $0.parentFolder.nonEmpty }.contains(where: list.contains)
  }
}
