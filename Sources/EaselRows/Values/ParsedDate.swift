import Foundation
import Synchronization

/// A date as a cell spells it, such as `2024-03-31`, `31.3.2024 14:30` or `2024-03-31T14:30:05.25+02:00`.
///
/// With no zone, it is in this machine's, so that it shows as it was written.
struct ParsedDate {
  enum Order: String, Codable {
    case yearFirst = "yyyy-M-d"
    case dayFirst = "d-M-yyyy"
    case monthFirst = "M-d-yyyy"
  }

  /// By their format. Making one takes far longer than using it.
  private static let formatters: Mutex<[String: DateFormatter]> = Mutex([:])

  /// The date under each order that gives one.
  private(set) var readings: [Order: Date] = [:]

  init(_ text: String) {
    let halves = text.split(maxSplits: 1) { $0 == " " || $0 == "T" }
    guard let day = halves.first else { return }
    let fields = day.split(omittingEmptySubsequences: false, whereSeparator: "-/.".contains)
    guard fields.count == 3 else { return }
    let time = halves.dropFirst().joined().filter { $0 != " " }.replacing("UTC", with: "Z")
    let normalized = fields.joined(separator: "-") + "T" + time
    for order in Self.orders(of: fields, hasDots: day.contains(".")) {
      readings[order] = Self.parse(
        normalized, format: "\(order.rawValue)'T'\(Self.format(ofTime: time))")
    }
  }

  private static func orders(of fields: [Substring], hasDots: Bool) -> [Order] {
    if fields[0].count == 4 { return [.yearFirst] }
    guard fields[2].count == 4 else { return [] }
    // Only those who put the day first use dots.
    return hasDots ? [.dayFirst] : [.dayFirst, .monthFirst]
  }

  private static func format(ofTime time: String) -> String {
    if time.isEmpty { return "" }
    let clock = time.prefix { $0.isNumber || $0 == ":" || $0 == "." }
    let zone = time.dropFirst(clock.count)
    let seconds = clock.contains(".") ? ":ss.SSS" : clock.count { $0 == ":" } > 1 ? ":ss" : ""
    return "H:mm" + seconds + (zone.isEmpty ? "" : zone.contains(":") ? "XXX" : "X")
  }

  private static func parse(_ text: String, format: String) -> Date? {
    formatters.withLock { formatters in
      if let known = formatters[format] { return known.date(from: text) }
      let formatter = DateFormatter()
      formatter.locale = Locale(identifier: "en_US_POSIX")
      formatter.dateFormat = format
      formatters[format] = formatter
      return formatter.date(from: text)
    }
  }
}
