import EaselProject
import Foundation

/// A temporary repository. A package's manifest is stood in for by the JSON that running it gives.
final class Sandbox {
  private struct ManifestFailure: Error, CustomStringConvertible {
    var description: String { "the manifest does not compile" }
  }

  let root: String
  /// The packages whose manifests the last selection ran.
  private(set) var dumped: [String] = []

  init(_ files: [String: String] = [:]) throws {
    root = FileManager.default.temporaryDirectory.resolvingSymlinksInPath().path + "/\(UUID())"
    try write(files)
    try write([".git/HEAD": ""])
  }

  deinit { try? FileManager.default.removeItem(atPath: root) }

  func write(_ files: [String: String]) throws {
    for (name, text) in files {
      let file = URL(fileURLWithPath: path(name))
      try FileManager.default.createDirectory(
        at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try Data(text.utf8).write(to: file)
    }
  }

  /// Writes files that hold nothing but a preview.
  func touch(_ names: String...) throws {
    for name in names { try write([name: "#Preview {}"]) }
  }

  func link(_ name: String, to destination: String) throws {
    try FileManager.default.createSymbolicLink(atPath: path(name), withDestinationPath: destination)
  }

  /// Writes a package in which each target is a product too. `targets` gives each one's fields.
  func package(
    _ folder: String, isForIOS: Bool = true, _ targets: [String: String], rest: String = ""
  )
    throws
  {
    let names = targets.keys.sorted()
    let objects = names.map { name in
      let type = targets[name]!.contains("type:") ? "" : "type: 'regular',"
      return "{name: '\(name)', \(type) \(targets[name]!)}"
    }
    let products = names.map { "{name: '\($0)', targets: ['\($0)']}" }
    let json = """
      {name: "Kit", toolsVersion: {_version: "5.9.0"}, \(rest)
       platforms: [{platformName: "\(isForIOS ? "ios" : "macos")"}],
       products: [\(products.joined(separator: ","))], targets: [\(objects.joined(separator: ","))]}
      """
    try write([folder + "/Package.swift": json.replacing("'", with: "\"")])
  }

  func path(_ name: String) -> String { name.isEmpty ? root : root + "/" + name }

  func names(_ paths: some Sequence<String>) -> [String] {
    paths.map { String($0.trimmingPrefix(root).trimmingPrefix("/")) }
  }

  func select(_ operands: String..., target: String? = nil, packages: [String] = []) throws
    -> Selection
  {
    dumped = []
    let reader = ProjectReader(
      packageFolders: packages.map(path), builtInModules: ["SwiftUI", "EaselShapes"]
    ) { folder in
      self.dumped += self.names([folder])
      let data = try Data(contentsOf: URL(fileURLWithPath: folder + "/Package.swift"))
      guard data.first == UInt8(ascii: "{") else { throw ManifestFailure() }
      return data
    }
    return try reader.select((operands.isEmpty ? [""] : operands).map(path), targetName: target)
  }

  /// By the name of the target.
  func drawn(_ selection: Selection) -> [String: [String]] {
    selection.targets.reduce(into: [:]) { $0[$1.name] = selection.drawnFiles[$1.id].map(names) }
  }
}

extension Selection {
  subscript(name: String) -> Target? { targets.first { $0.name == name } }

  func dependencies(of name: String) -> [String]? {
    self[name]?.dependencies.compactMap { id in targets.first { $0.id == id }?.name }
  }

  func warns(_ parts: String...) -> Bool {
    warnings.contains { warning in parts.allSatisfy { warning.contains($0) } }
  }
}

/// A project.pbxproj for iOS. `objects` defines the IDs that `children` and `targets` list.
func pbxproj(children: String, targets: String = "Shop", root: String = "", _ objects: String)
  -> String
{
  """
  // !$*UTF8*$!
  { rootObject = root; objects = {
    root = {isa = PBXProject; mainGroup = main; targets = (\(targets));
      buildConfigurationList = list; \(root)};
    main = {isa = PBXGroup; children = (\(children)); sourceTree = "<group>";};
    list = {buildConfigurations = (release, debug);};
    release = {name = Release; buildSettings = {SDKROOT = iphoneos;};};
    debug = {name = Debug;
      buildSettings = {SDKROOT = iphoneos; SWIFT_ACTIVE_COMPILATION_CONDITIONS = DEBUG;};};
    \(objects)
  };}
  """
}

/// A target whose ID is its name, with a synchronised folder of that name whose ID is `<name>Folder`.
func pbxTarget(
  _ name: String, type: String = "application", _ rest: String = "", folder: String = ""
)
  -> String
{
  """
  \(name) = {isa = PBXNativeTarget; name = \(name); productType = "com.apple.product-type.\(type)";
    fileSystemSynchronizedGroups = (\(name)Folder); \(rest)};
  \(name)Folder = {isa = PBXFileSystemSynchronizedRootGroup; path = \(name); \(folder)};
  """
}

/// One app, Shop, made of the folder Shop.
let shopProject: String = pbxproj(children: "ShopFolder", pbxTarget("Shop"))
