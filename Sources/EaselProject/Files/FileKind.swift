/// What the name of a file or folder says of its part in a build.
enum FileKind {
  /// Folders that Xcode treats as one file.
  private static let wrappers: Set<String> = [
    "xcassets", "bundle", "xcdatamodeld", "xcdatamodel", "xcmappingmodel", "scnassets", "rkassets",
    "docc", "icon", "framework", "xcframework", "playground", "xcodeproj", "xcworkspace", "atlas",
    "mlpackage", "mlmodelc", "xcstickers",
  ]
  private static let neverCopied: Set<String> = [
    "swift", "h", "hh", "hpp", "pch", "c", "cc", "cpp", "m", "mm", "s", "metal", "modulemap",
    "entitlements", "xcconfig", "xctestplan", "docc", "framework", "xcframework", "a", "dylib",
    "playground", "xcodeproj", "xcworkspace",
  ]
  private static let thirdPartyFolders: Set<String> = [
    "Pods", "Carthage", "node_modules", "DerivedData",
  ]

  static func isSwift(_ path: String) -> Bool { path.fileExtension == "swift" }
  static func isWrapper(_ path: String) -> Bool { wrappers.contains(path.fileExtension) }
  static func isResource(_ path: String) -> Bool { !neverCopied.contains(path.fileExtension) }
  static func isThirdPartyFolder(_ name: String) -> Bool { thirdPartyFolders.contains(name) }

  static func isManifest(_ name: String) -> Bool {
    name == "Package.swift" || (name.hasPrefix("Package@swift-") && isSwift(name))
  }
}

extension Resource {
  /// A resource at the top of its bundle, or in the `.lproj` folder that holds it on the disk.
  init(flattening path: String, into folder: String = "") {
    let parent = path.parentFolder.fileName
    let place = parent.fileExtension == "lproj" ? folder.appendingName(parent) : folder
    self.init(path: path, pathInBundle: place.appendingName(path.fileName))
  }
}

extension Disk {
  /// The files and wrappers at or below `entry`. A folder for which `isWhole` holds is
  /// given in place of its contents.
  func files(at entry: Entry, isWhole: (Entry) -> Bool = { _ in false }) -> [Entry] {
    guard entry.isFolder, !FileKind.isWrapper(entry.name) else { return [entry] }
    var files: [Entry] = []
    walk(entry.path) { entry in
      if entry.isFolder, !FileKind.isWrapper(entry.name), !isWhole(entry) { return true }
      files.append(entry)
      return false
    }
    return files
  }

  func isPackage(_ folder: String) -> Bool {
    exists(folder.appendingName("Package.swift"))
  }
}
