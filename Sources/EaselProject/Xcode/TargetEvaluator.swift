/// Evaluates the settings of an Xcode project's targets, and finds their files on the disk.
struct TargetEvaluator {
  let project: Project
  /// The folder that `$(SRCROOT)` stands for.
  let sourceRoot: String
  let disk: Disk

  /// Adds the target to the project, or notes its files as left out.
  func add(_ draft: XcodeTarget) throws {
    var warnings = draft.warnings
    let table = try settings(of: draft, warnings: &warnings)
    guard !draft.isTest, isForIOS(table), draft.isLibrary || draft.isRunnable else {
      let paths = draft.sources.compactMap { disk.find($0)?.path }
      if draft.isTest {
        project.testPaths.formUnion(paths)
      } else {
        project.otherPlatformPaths.formUnion(paths)
      }
      if draft.productType.isEmpty { project.substitutes[draft.name] = draft.needs }
      return
    }
    var target = Target(
      id: "\(project.path):\(draft.name)", name: draft.name,
      moduleName: (table["PRODUCT_MODULE_NAME"].nonEmpty ?? draft.name).asIdentifier,
      kind: draft.isLibrary ? .framework : .application)
    target.settings = BuildSettings(table)
    target.info = try info(of: draft, table, warnings: &warnings)
    addFiles(of: draft, to: &target, table, warnings: &warnings)
    if table.wasCutShort {
      warnings.append("\(project.path): a setting of \(draft.name) is too long or deep to expand")
    }
    project.targets.append(
      DeclaredTarget(
        target: target, needs: draft.needs, isApp: draft.productType == "application",
        productName: table["PRODUCT_NAME"], warnings: warnings))
  }

  private func settings(of draft: XcodeTarget, warnings: inout [String]) throws -> SettingsTable {
    let defaults = [
      "TARGET_NAME": draft.name, "PROJECT_NAME": project.path.fileStem, "SRCROOT": sourceRoot,
      "SOURCE_ROOT": sourceRoot, "PROJECT_DIR": sourceRoot, "CONFIGURATION": draft.configuration,
      "PLATFORM_NAME": "iphonesimulator", "DEVELOPMENT_LANGUAGE": "en",
      "PRODUCT_NAME": "$(TARGET_NAME)", "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME)",
      "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
      "PRODUCT_BUNDLE_PACKAGE_TYPE": draft.isLibrary ? "FMWK" : "APPL",
    ]
    var layers = [defaults.map(Assignment.init)]
    for layer in draft.layers {
      switch layer {
      case .settings(let assignments):
        layers.append(assignments)
      case .configFile(let path):
        let file = try ConfigFileReader(reading: path, disk: disk)
        layers.append(file.assignments)
        warnings += file.warnings
      }
    }
    return SettingsTable(layers: layers, configuration: draft.configuration)
  }

  private func isForIOS(_ table: SettingsTable) -> Bool {
    // The last is all there is to go by when the SDK is set in an xcconfig file that is missing.
    guard let platforms = table["SUPPORTED_PLATFORMS"].nonEmpty ?? table["SDKROOT"].nonEmpty
    else { return !table["IPHONEOS_DEPLOYMENT_TARGET"].isEmpty }
    return platforms.lowercased().contains("iphone")
  }

  private func addFiles(
    of draft: XcodeTarget, to target: inout Target, _ table: SettingsTable, warnings: inout [String]
  ) {
    let excluded = table["EXCLUDED_SOURCE_FILE_NAMES"].settingWords
    let included = table["INCLUDED_SOURCE_FILE_NAMES"].settingWords
    var missing: [String] = []
    func member(_ listed: String) -> String? {
      let path = table.expand(listed)
      let fits = { (pattern: String) in
        let subject = pattern.contains("/") ? path : path.fileName
        return subject.matches(pattern: pattern) || subject.matches(pattern: "*/" + pattern)
      }
      if path.fileName.hasPrefix(".") { return nil }
      if excluded.contains(where: fits), !included.contains(where: fits) { return nil }
      let found = disk.find(path)
      if found == nil { missing.append(path) }
      return found?.path
    }
    target.sources = draft.sources.filter(FileKind.isSwift).compactMap(member).unique().sorted()
    target.resources = draft.resources
      .compactMap { listed in
        member(listed.path).map { Resource(path: $0, pathInBundle: listed.pathInBundle) }
      }
      .unique { [$0.path, $0.pathInBundle] }
      .sorted { ($0.pathInBundle, $0.path) < ($1.pathInBundle, $1.path) }
    if !missing.isEmpty {
      let files = missing.unique().summary(relativeTo: project.folder)
      warnings.append("\(project.path) lists files that are not on the disk: \(files)")
    }
  }
}

extension [String] {
  /// Paths for a message: the first ten, and how many more there are.
  func summary(relativeTo folder: String) -> String {
    let shown = prefix(10).map { $0.isInside(folder) ? $0.relative(to: folder) : $0 }
    return shown.joined(separator: ", ") + (count > 10 ? " and \(count - 10) more" : "")
  }
}
