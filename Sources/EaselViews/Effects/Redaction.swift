public struct RedactionReasons: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Texts and images show as grey blocks.
  public static let placeholder: Self = Self(rawValue: 1)
  /// Those do that are `privacySensitive`.
  public static let privacy: Self = Self(rawValue: 2)
  public static let invalidated: Self = Self(rawValue: 4)
}

extension EnvironmentValues {
  public var redactionReasons: RedactionReasons {
    get { text.redaction }
    set { text.redaction = newValue }
  }

  var isRedacted: Bool { redactionReasons.contains(.placeholder) }
}

nonisolated extension View {
  public func redacted(reason: RedactionReasons) -> some View {
    transformEnvironment(\.redactionReasons) { $0.formUnion(reason) }
  }
  public func unredacted() -> some View { environment(\.redactionReasons, []) }

  public func privacySensitive(_ sensitive: Bool = true) -> some View {
    transformEnvironment(\.redactionReasons) {
      if sensitive && $0.contains(.privacy) { $0.insert(.placeholder) }
    }
  }
}
