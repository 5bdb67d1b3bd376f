import EaselProject

extension BuildSettings {
  /// Swift 6's changes to what code means. Its checks for data races are left off, since they would
  /// refuse code over annotations that only Apple's frameworks have.
  private static let swift6Features: [String] = [
    "ConciseMagicFile", "ForwardTrailingClosures", "DisableOutwardActorInference",
    "ImplicitOpenExistentials", "IsolatedDefaultValues", "GlobalActorIsolatedTypesUsability",
    "InferSendableFromCaptures",
  ]
  /// These only refuse more code, and go by how Apple's frameworks are divided and annotated.
  private static let ignoredFeatures: [String] = [
    "MemberImportVisibility", "InternalImportsByDefault", "ExistentialAny", "StrictConcurrency",
    "GlobalConcurrency", "DynamicActorIsolation",
  ]

  /// The upcoming features that are turned on.
  var enabledFeatures: [String] {
    Set(upcomingFeatures + (swiftVersion >= 6 ? Self.swift6Features : [])).filter(Self.isKept)
      .sorted()
  }

  var compilerArguments: [String] {
    enabledFeatures.flatMap { ["-enable-upcoming-feature", $0] }
      + experimentalFeatures.filter(Self.isKept).flatMap { ["-enable-experimental-feature", $0] }
      + (isMainActorByDefault ? ["-default-isolation", "MainActor"] : [])
      + (packageName.map { ["-package-name", $0] } ?? [])
  }

  private static func isKept(_ feature: String) -> Bool {
    !ignoredFeatures.contains(where: feature.hasPrefix)
  }
}
