/// Formats a number by a `printf` specifier, with a locale's separators.
enum NumberFormat {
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
    let digits = Array(number.dropFirst(sign.count).prefix(while: \.isNumber))
    let separator = digits.first == "0" ? "" : locale.groupingSeparator ?? ""
    let grouped: [String] = digits.indices.map {
      ($0 > 0 && (digits.count - $0).isMultiple(of: 3) ? separator : "") + String(digits[$0])
    }
    let fraction = number.dropFirst(sign.count + digits.count).replacingOccurrences(
      of: ".", with: locale.decimalSeparator ?? ".")
    return sign + grouped.joined() + fraction
  }
}
