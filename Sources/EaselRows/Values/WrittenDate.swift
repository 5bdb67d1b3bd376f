import Foundation

/// A day, and perhaps a time. With no zone, it is in this machine's, so that it shows as it was written.
struct WrittenDate {
  enum Order: Codable {
    case yearFirst, dayFirst, monthFirst

    /// Where the year, the month and the day stand.
    fileprivate var places: [Int] {
      self == .yearFirst ? [0, 1, 2] : self == .dayFirst ? [2, 1, 0] : [2, 0, 1]
    }
  }

  /// The date under each order that gives one.
  private(set) var readings: [Order: Date] = [:]

  init(_ text: String) {
    let halves = text.split(maxSplits: 1) { $0 == " " || $0 == "T" }
    let fields =
      halves.first?.split(omittingEmptySubsequences: false, whereSeparator: "-/.".contains) ?? []
    let day = fields.compactMap { UInt16($0).map(Int.init) }
    guard fields.count == 3, day.count == 3, let time = Time(halves.count > 1 ? halves[1] : "0:00")
    else { return }
    // Only those who put the day first use dots.
    let orders: [Order] =
      fields[0].count == 4
      ? [.yearFirst]
      : fields[2].count != 4
        ? [] : halves[0].contains(".") ? [.dayFirst] : [.dayFirst, .monthFirst]
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = time.zone
    for order in orders {
      let numbers = order.places.map { day[$0] }
      let parts = DateComponents(
        year: numbers[0], month: numbers[1], day: numbers[2], hour: time.hour, minute: time.minute)
      if parts.isValidDate(in: calendar) {
        readings[order] = calendar.date(from: parts)?.addingTimeInterval(time.seconds)
      }
    }
  }
}

/// Hours and minutes, and perhaps seconds and a zone: `14:30`, `14:30:05.25Z` or `14:30 +02:00`.
private struct Time {
  let hour: Int
  let minute: Int
  let seconds: Double
  private(set) var zone: TimeZone = .current

  init?(_ text: Substring) {
    let clock: Substring = text.prefix { $0.isNumber || $0 == ":" || $0 == "." }
    let numbers = clock.split(separator: ":", omittingEmptySubsequences: false)
    guard 2...3 ~= numbers.count, let hour = UInt8(numbers[0]), let minute = UInt8(numbers[1]),
      let seconds = numbers.count == 3 ? Double(numbers[2]) : 0, seconds < 61
    else { return nil }
    self.hour = Int(hour)
    self.minute = Int(minute)
    self.seconds = seconds
    let rest = text.dropFirst(clock.count).filter { $0 != " " && $0 != ":" }
    if rest.isEmpty { return }
    // As hours and minutes run together, such as −530.
    let shift: Int16? =
      rest == "Z" || rest == "UTC"
      ? 0
      : "+-".contains(rest.prefix(1)) && [3, 5].contains(rest.count)
        ? Int16(rest.count == 3 ? rest + "00" : rest) : nil
    guard
      let named = shift.flatMap({
        TimeZone(secondsFromGMT: Int($0 / 100) * 3600 + Int($0 % 100) * 60)
      })
    else { return nil }
    zone = named
  }
}
