/// One module of a project, whichever kind of project file described it. Paths are absolute.
package struct Target: Equatable, Sendable {
  package enum Platform: String, Codable, Sendable {
    case iOS
    /// A package that declares no iOS platform.
    case linux
  }

  package enum Kind: Sendable {
    /// An app, an App Clip, an extension or a package's executable.
    case application
    /// A framework or library of an Xcode project.
    case framework
    /// A library of a Swift package.
    case packageLibrary
  }

  /// Unique, and the same from run to run: the path of its project file, and its name.
  package var id: String
  package var name: String
  package var moduleName: String
  package var kind: Kind
  package var platform: Platform = .iOS
  /// Its Swift files, sorted.
  package var sources: [String] = []
  package var resources: [Resource] = []
  /// The IDs of the targets that it depends on directly.
  package var dependencies: [String] = []
  /// The products that it asks of packages that are not on the disk.
  package var missingProducts: [String] = []
  package var settings: BuildSettings = BuildSettings()
  /// The top-level strings of its Info.plist, with build settings expanded.
  package var info: [String: String] = [:]

  package init(id: String, name: String, moduleName: String, kind: Kind) {
    self.id = id
    self.name = name
    self.moduleName = moduleName
    self.kind = kind
  }
}

/// A file or folder that is copied into a target's bundle. An asset catalogue is one resource.
package struct Resource: Equatable, Sendable {
  package var path: String
  /// Such as `ink.json`, `Stickers` or `fr.lproj/Localizable.strings`.
  package var pathInBundle: String

  package init(path: String, pathInBundle: String) {
    self.path = path
    self.pathInBundle = pathInBundle
  }
}

/// The settings of a target's Debug configuration that change how it compiles or looks.
package struct BuildSettings: Equatable, Sendable {
  /// The language mode: 4, 5 or 6.
  package var swiftVersion: Int = 5
  /// The names that `#if` finds set, such as `DEBUG` and `SWIFT_PACKAGE`.
  package var conditions: [String] = []
  package var isMainActorByDefault: Bool = false
  /// As the compiler spells them, such as `NonisolatedNonsendingByDefault`.
  package var upcomingFeatures: [String] = []
  package var experimentalFeatures: [String] = []
  /// What `package` access spans. Every target of a Swift package has one.
  package var packageName: String?
  /// Whether it has `Bundle.module`, as a package's target with resources does.
  package var hasModuleBundle: Bool = false
  package var accentColorName: String?
  /// Whether there is `ColorResource.sand`.
  package var generatesAssetSymbols: Bool = true
  /// Whether there is `Color.sand` too.
  package var generatesAssetSymbolExtensions: Bool = false

  package init() {}
}
