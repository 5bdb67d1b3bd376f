import Synchronization

/// Formats a number by a `printf` specifier, with a locale's separators.
enum NumberFormat {
  /// Of the locale that was last asked about. Foundation looks it up anew each time, which is slow.
  private static let lastDigits: Mutex<(locale: Locale, areLatin: Bool)?> = Mutex(nil)

  /// The conversion decides whether `whole` or `real` is shown, so a specifier of the wrong type is harmless.
  static func apply(_ specifier: String, whole: Int, real: Double, locale: Locale) -> String {
    var result = ""
    var rest = specifier[...]
    while let percent = rest.firstIndex(of: "%") {
      result += rest[..<percent]
      rest = rest[percent...].dropFirst()
      let flags = rest.prefix { "-+ #.0123456789".contains($0) }
      rest = rest.dropFirst(flags.count).drop { "lhqzjtL".contains($0) }
      switch rest.popFirst() {
      case "%": result += "%"
      case let letter? where "diu".contains(letter) && flags.count < 8:
        result += localize(String(format: "%\(flags)ll\(letter)", whole), for: locale)
      case let letter? where "xXo".contains(letter) && flags.count < 8:
        result += String(format: "%\(flags)ll\(letter)", whole)
      case let letter? where "fFeEgG".contains(letter) && flags.count < 8:
        result += localize(String(format: "%\(flags)\(letter)", real), for: locale)
      default:
        Diagnostics.warn("'\(specifier)' is not a specifier for a number, such as %.1f or %d")
        return "\(real)"
      }
    }
    return result + rest
  }

  /// Groups the digits before the point, unless they are padded with zeros, and replaces the point.
  static func localize(_ number: String, for locale: Locale) -> String {
    let sign = number.prefix { !$0.isNumber }
    let digits = number.dropFirst(sign.count).prefix(while: \.isNumber)
    let rest = number.dropFirst(sign.count + digits.count)
    let fraction =
      rest.isEmpty ? "" : rest.replacingOccurrences(of: ".", with: locale.decimalSeparator ?? ".")
    let whole = digits.first == "0" ? String(digits) : grouped(digits, for: locale)
    return sign + replacingDigits(in: whole + fraction, for: locale)
  }

  /// Writes each digit in the locale's own script.
  private static func replacingDigits(in number: String, for locale: Locale) -> String {
    let areLatin = lastDigits.withLock { last in
      if last?.locale != locale { last = (locale, locale.numberingSystem == "latn") }
      return last?.areLatin == true
    }
    if areLatin { return number }
    return number.map { $0.wholeNumberValue?.formatted(.number.locale(locale)) ?? String($0) }
      .joined()
  }

  /// Foundation groups a power of ten of the same length, whose digits are then replaced. That keeps
  /// every digit of a number that is too long for any type that it formats.
  private static func grouped(_ digits: Substring, for locale: Locale) -> String {
    guard digits.count > 3, let power = Double("1e\(digits.count - 1)"), power.isFinite else {
      return String(digits)
    }
    var rest = digits
    let pattern = power.formatted(.number.locale(locale))
    return String(pattern.compactMap { $0.isNumber ? rest.popFirst() : $0 }) + rest
  }
}
