/// The time of one tree of views, in seconds from its start, and the timers that wait on it.
///
/// It stands still until it is advanced, unless it has been given a source of real time.
package final class FrameClock {
  /// Sums of frame lengths fall a little short of the times that they are meant to reach.
  package static let tolerance: Double = 1e-9

  private struct Alarm {
    let time: Double
    let id: Int
    let action: () -> Void
  }

  package private(set) var now: Double = 0
  private let epoch: Date
  private let source: (() -> Double)?
  /// The earliest last.
  private var alarms: [Alarm] = []
  private var count: Int = 0
  /// Called when a timer is set.
  package var wake: () -> Void = {}

  package init(epoch: Date = Date(), source: (() -> Double)? = nil) {
    self.epoch = epoch
    self.source = source
  }

  package var date: Date { epoch.addingTimeInterval(now) }
  var isReal: Bool { source != nil }
  package var nextAlarm: Double? { alarms.last?.time }

  package func sample() { if let source { now = max(now, source()) } }

  package func move(to time: Double) { now = max(now, time) }

  /// Runs `action` after `delay`, unless the result is released first.
  package func after(_ delay: Double, _ action: @escaping () -> Void) -> AnyCancellable {
    let id = schedule(after: delay, action)
    return AnyCancellable { [weak self] in self?.alarms.removeAll { $0.id == id } }
  }

  @discardableResult
  func schedule(after delay: Double, _ action: @escaping () -> Void) -> Int {
    count += 1
    guard delay < .infinity else { return count }
    let alarm = Alarm(time: now + max(delay, 0), id: count, action: action)
    alarms.insert(alarm, at: alarms.firstIndex { $0.time <= alarm.time } ?? alarms.count)
    wake()
    return count
  }

  /// Runs the timers that were due when it was called.
  package func ring() {
    let newest = count
    while let index = alarms.lastIndex(where: { $0.id <= newest }),
      alarms[index].time <= now + Self.tolerance
    {
      alarms.remove(at: index).action()
    }
  }

  package func cancelAll() {
    // Releasing an action may cancel another.
    let old = alarms
    withExtendedLifetime(old) { alarms = [] }
  }
}
