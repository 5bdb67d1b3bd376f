import Foundation

/// A day, and perhaps a time. With no zone, it is in this machine's, so that it shows as it was written.
struct WrittenDate {
  /// Two if the day and the month could be either way round.
  let readings: Set<Date>

  init(_ text: String) {
    if let exact = [false, true].lazy.compactMap({
      try? Date.ISO8601FormatStyle(includingFractionalSeconds: $0).parse(text)
    }).first {
      readings = [exact]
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
    else {
      readings = []
      return
    }
    // Each is where the year, the month and the day stand. Only those who put the day first use dots.
    let orders: [[Int]] =
      fields[0].count == 4
      ? [[0, 1, 2]]
      : fields[2].count != 4
        ? [] : halves[0].contains(".") ? [[2, 1, 0]] : [[2, 1, 0], [2, 0, 1]]
    let (calendar, time): (Calendar, [Int?]) = (
      Calendar(identifier: .gregorian), clock + [0, 0, 0]
    )
    readings = Set(
      orders.compactMap { order in
        let parts: DateComponents = DateComponents(
          year: day[order[0]], month: day[order[1]], day: day[order[2]], hour: time[0],
          minute: time[1], second: time[2])
        return parts.isValidDate(in: calendar) ? calendar.date(from: parts) : nil
      })
  }
}
