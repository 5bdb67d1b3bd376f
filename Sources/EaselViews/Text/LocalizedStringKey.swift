/// A string literal for ``Text``. Numbers in it are formatted for the locale, and it may hold other
/// texts, images and inline Markdown.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation, Sendable {
  enum Segment: Equatable {
    case literal(String)
    case value(Text)
  }

  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var segments: [Segment] = []

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) { segments.append(.literal(literal)) }

    public mutating func appendInterpolation(_ text: Text) { segments.append(.value(text)) }

    public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }

    public mutating func appendInterpolation(_ string: some StringProtocol) {
      appendInterpolation(Text(verbatim: String(string)))
    }

    public mutating func appendInterpolation(_ value: some BinaryInteger) {
      let digits = String(value)
      append(digits, specifier: "%d") { NumberFormat.localize(digits, for: $0) }
    }

    /// As with `%f`, six decimals show.
    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
      appendInterpolation(value, specifier: "%f")
    }

    public mutating func appendInterpolation(_ value: some BinaryInteger, specifier: String) {
      let whole = Int(clamping: value)
      let real = Double(value)
      append(value, specifier: specifier) {
        NumberFormat.apply(specifier, whole: whole, real: real, locale: $0)
      }
    }

    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint, specifier: String) {
      let real = Double(value)
      append(real, specifier: specifier) {
        NumberFormat.apply(
          specifier, whole: Int(exactly: real.rounded(.towardZero)) ?? 0, real: real, locale: $0)
      }
    }

    public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
    where F.FormatInput: Equatable, F.FormatOutput == String {
      appendInterpolation(Text(input, format: format))
    }

    @_disfavoredOverload
    public mutating func appendInterpolation<T>(_ value: T) {
      appendInterpolation(String(describing: value))
    }

    private mutating func append(
      _ number: some Equatable, specifier: String, _ text: @escaping (Locale) -> String
    ) {
      let value = FormattedValue(number, format: specifier) { text($0.locale) }
      appendInterpolation(Text(content: .formatted(value)))
    }
  }

  private let segments: [Segment]

  public init(_ value: String) { segments = [.literal(value)] }
  public init(stringLiteral value: String) { self.init(value) }
  public init(stringInterpolation: StringInterpolation) { segments = stringInterpolation.segments }

  var texts: [Text] { InlineMarkdown(segments).texts }

  /// With its values formatted, and its Markdown left as it is.
  func string(for locale: Locale) -> String {
    segments.map { segment in
      switch segment {
      case .literal(let string): string
      case .value(let text):
        if case .formatted(let value) = text.content {
          value.text(FormatSettings(locale: locale))
        } else {
          text.string
        }
      }
    }.joined()
  }
}
