extension BuildSettings {
  /// The features whose settings are not simply their names in capitals.
  private static let irregularFeatures: [String: String] = [
    "DISABLE_OUTWARD_ACTOR_ISOLATION": "DisableOutwardActorInference",
    "IMPORT_OBJC_FORWARD_DECLS": "ImportObjcForwardDeclarations",
  ]

  init(_ table: SettingsTable) {
    self.init()
    setLanguageMode(table["SWIFT_VERSION"])
    conditions = table["SWIFT_ACTIVE_COMPILATION_CONDITIONS"].settingWords
    isMainActorByDefault = table["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor"
    packageName = table["SWIFT_PACKAGE_NAME"].nonEmpty
    accentColorName = table["ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME"].nonEmpty
    generatesAssetSymbols = table.flag("ASSETCATALOG_COMPILER_GENERATE_ASSET_SYMBOLS") ?? true
    generatesAssetSymbolExtensions =
      table.flag("ASSETCATALOG_COMPILER_GENERATE_SWIFT_ASSET_SYMBOL_EXTENSIONS") ?? false
    readFeatures(table)
    apply(compilerFlags: table["OTHER_SWIFT_FLAGS"].settingWords)
  }

  /// Takes a version such as `5.0`, and ignores one that is no language mode.
  mutating func setLanguageMode(_ version: String) {
    if let major = Int(version.prefix { $0 != "." }), (4...6).contains(major) {
      swiftVersion = major
    }
  }

  /// Takes the flags that the model has a place for, and then drops repeats and invalid conditions.
  mutating func apply(compilerFlags: [String]) {
    var flags = compilerFlags.filter { $0 != "-Xfrontend" }[...]
    while let flag = flags.popFirst() {
      switch flag {
      case "-Xcc", "-Xlinker": _ = flags.popFirst()
      case "-D": conditions.append(flags.popFirst() ?? "")
      case _ where flag.hasPrefix("-D"): conditions.append(String(flag.dropFirst(2)))
      case "-enable-upcoming-feature": upcomingFeatures += flags.popFirst().map { [$0] } ?? []
      case "-enable-experimental-feature":
        experimentalFeatures += flags.popFirst().map { [$0] } ?? []
      case "-enable-bare-slash-regex": upcomingFeatures.append("BareSlashRegexLiterals")
      case "-default-isolation": isMainActorByDefault = flags.popFirst() == "MainActor"
      case "-default-isolation=MainActor": isMainActorByDefault = true
      default: break
      }
    }
    conditions = conditions.filter { !$0.isEmpty && $0 == $0.asIdentifier }.unique()
    upcomingFeatures = upcomingFeatures.unique()
    experimentalFeatures = experimentalFeatures.unique()
  }

  private mutating func readFeatures(_ table: SettingsTable) {
    if table.flag("SWIFT_APPROACHABLE_CONCURRENCY") == true {
      upcomingFeatures = ["InferIsolatedConformances", "NonisolatedNonsendingByDefault"]
      if swiftVersion < 6 {
        upcomingFeatures += [
          "DisableOutwardActorInference", "GlobalActorIsolatedTypesUsability",
          "InferSendableFromCaptures",
        ]
      }
    }
    if swiftVersion < 6, table.flag("SWIFT_ENABLE_BARE_SLASH_REGEX") ?? true {
      upcomingFeatures.append("BareSlashRegexLiterals")
    }
    for (name, rest) in table.names(startingWith: "SWIFT_UPCOMING_FEATURE_") {
      let words = rest.split(separator: "_").map { $0.prefix(1) + $0.dropFirst().lowercased() }
      let feature = Self.irregularFeatures[rest] ?? words.joined()
      guard let isOn = table.flag(name) else { continue }
      upcomingFeatures.removeAll { $0 == feature }
      if isOn { upcomingFeatures.append(feature) }
    }
  }
}

extension String {
  var nonEmpty: String? { isEmpty ? nil : self }
}
