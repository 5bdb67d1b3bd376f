extension String {
  /// A string literal whose interpolations are formatted for a locale.
  public struct LocalizationValue: Equatable, ExpressibleByStringInterpolation, Sendable {
    public typealias StringInterpolation = LocalizedStringKey.StringInterpolation

    fileprivate let key: LocalizedStringKey

    public init(_ value: String) { key = LocalizedStringKey(value) }
    public init(stringLiteral value: String) { self.init(value) }

    public init(stringInterpolation: StringInterpolation) {
      key = LocalizedStringKey(stringInterpolation: stringInterpolation)
    }
  }

  /// The literal, with its numbers formatted for `locale`. As for `Text`, no table of translations
  /// is consulted.
  public init(
    localized keyAndValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale = .current, comment: StaticString? = nil
  ) {
    self = keyAndValue.key.string(for: locale)
  }

  public init(
    localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil,
    bundle: Bundle? = nil, locale: Locale = .current, comment: StaticString? = nil
  ) {
    self.init(localized: defaultValue, locale: locale)
  }
}
