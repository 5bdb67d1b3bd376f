/// What one project file declares, before its dependencies are looked up.
final class Project {
  /// The .xcodeproj, project.yml or Package.swift.
  let path: String
  /// Those that can be compiled here.
  var targets: [DeclaredTarget] = []
  /// The names of the targets that cannot, each with what a dependency on it stands for instead.
  var substitutes: [String: [Dependency]] = [:]
  /// A package's products, each with the names of its targets.
  var products: [String: [String]] = [:]
  var packages: [PackageReference] = []
  /// Folders that may be packages or hold some. They are searched only when a product is wanted.
  var packageSearchFolders: [String] = []
  var subprojects: [String] = []
  /// The files and folders of test targets.
  var testPaths: Set<String> = []
  /// The files of targets for other platforms.
  var otherPlatformPaths: Set<String> = []

  init(path: String) {
    self.path = path
  }

  var folder: String { path.parentFolder }
  var isPackage: Bool { path.fileName == "Package.swift" }
}

/// A target whose `dependencies` and `missingProducts` are not yet filled in.
struct DeclaredTarget {
  var target: Target
  var needs: [Dependency] = []
  /// Whether it is an app itself, and not an extension, an App Clip or a library.
  var isApp: Bool = false
  /// The name of what it builds, without the extension.
  var productName: String = ""
  /// Given only if the target is used.
  var warnings: [String] = []
}

enum Dependency {
  /// A target of the same project, or of the one at the path `project`.
  case target(String, project: String? = nil)
  /// A linked framework or library such as `Core.framework`, which some target may build.
  case linked(String)
  /// A package's product. Xcode does not always say which package has it.
  case product(String, package: PackageReference?)
  /// A module that cannot be built here.
  case missing(String)
}

struct PackageReference: Hashable {
  /// In lower case: the last part of its path or URL, without `.git`.
  var identity: String
  /// Nil for a remote package.
  var folder: String?

  init(folder: String) {
    self.identity = folder.fileName.lowercased()
    self.folder = folder
  }

  init(url: String) {
    let name = url.split { $0 == "/" || $0 == ":" }.last?.lowercased() ?? ""
    self.identity = name.hasSuffix(".git") ? name.fileStem : name
  }
}
