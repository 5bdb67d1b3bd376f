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
    if let exact = [false, true].lazy.compactMap({
      try? Date.ISO8601FormatStyle(includingFractionalSeconds: $0).parse(text)
    }).first {
      readings = [.yearFirst: exact]
      return
    }
    let halves: [Substring] = text.split(maxSplits: 1) { $0 == " " || $0 == "T" }
    let fields: [Substring] =
      halves.first?.split(omittingEmptySubsequences: false, whereSeparator: "-/.".contains) ?? []
    let day: [Int] = fields.compactMap { UInt16($0).map(Int.init) }
    let clock: [Int?] = halves.dropFirst().flatMap { $0.split(separator: ":") }.map {
      UInt8($0).map(Int.init)
    }
    guard fields.count == 3, day.count == 3, [0, 2, 3].contains(clock.count), !clock.contains(nil)
    else { return }
    // Only those who put the day first use dots.
    let orders: [Order] =
      fields[0].count == 4
      ? [.yearFirst]
      : fields[2].count != 4
        ? [] : halves[0].contains(".") ? [.dayFirst] : [.dayFirst, .monthFirst]
    let (calendar, time): (Calendar, [Int?]) = (
      Calendar(identifier: .gregorian), clock + [0, 0, 0]
    )
    for order in orders {
      let numbers: [Int] = order.places.map { day[$0] }
      let parts: DateComponents = DateComponents(
        year: numbers[0], month: numbers[1], day: numbers[2], hour: time[0], minute: time[1],
        second: time[2])
      if parts.isValidDate(in: calendar) { readings[order] = calendar.date(from: parts) }
    }
  }
}
