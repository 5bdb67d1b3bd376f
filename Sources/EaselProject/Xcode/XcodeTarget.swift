/// A target as project.pbxproj, project.xcproj or project.yml gives it, with no setting evaluated.
struct XcodeTarget {
  enum Layer {
    case configFile(String)
    case settings([Assignment])
  }

  var name: String
  /// Such as `application` or `bundle.unit-test`. Empty for an aggregate target.
  var productType: String
  var configuration: String = "Debug"
  /// Each overrides those before it.
  var layers: [Layer] = []
  /// Paths as the project spells them. The files may be missing.
  var sources: [String] = []
  var resources: [Resource] = []
  var needs: [Dependency] = []
  /// Entries that the project file adds to Info.plist.
  var info: [String: String] = [:]
  var warnings: [String] = []

  init(name: String, productType: String) {
    self.name = name
    self.productType = String(productType.trimmingPrefix("com.apple.product-type."))
  }

  var isTest: Bool { productType.hasPrefix("bundle.") && productType.contains("test") }
  var isLibrary: Bool { productType.hasPrefix("framework") || productType.hasPrefix("library") }
  var isRunnable: Bool { productType.hasPrefix("application") || productType.contains("extension") }

  /// Adds a file in the phase that Xcode chooses for its kind.
  mutating func add(_ file: Disk.Entry) {
    if !file.isFolder, FileKind.isSwift(file.name) {
      sources.append(file.path)
    } else if FileKind.isResource(file.name) {
      resources.append(Resource(flattening: file.path))
    }
  }

  /// The configuration that previews are built in.
  static func debugConfiguration(among names: [String]) -> String {
    names.first { $0 == "Debug" } ?? names.first { $0.lowercased().contains("debug") }
      ?? names.first ?? "Debug"
  }
}
