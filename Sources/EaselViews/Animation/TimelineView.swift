/// A view that is made again at each date of a schedule.
public nonisolated struct TimelineView<Schedule: TimelineSchedule, Content> {
  public typealias Context = TimelineViewDefaultContext

  let schedule: Schedule
  let content: (Context) -> Content
}

public struct TimelineViewDefaultContext {
  /// How often the view can be shown anew. In Easel it is always `live`.
  public enum Cadence: Comparable, Sendable {
    case live, seconds, minutes
  }

  public let date: Date
  public let cadence: Cadence = .live

  /// Easel makes no content ahead of time, so there is none to discard.
  public func invalidateTimelineContent() {}
}

extension TimelineView: View, PrimitiveView, StatefulView where Content: View {
  public nonisolated init(
    _ schedule: Schedule, @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content
  ) {
    self.schedule = schedule
    self.content = content
  }

  package struct Storage {
    var alarm: AnyCancellable?
    var shownDate: Date?
  }

  package nonisolated static func makeStorage() -> Storage { Storage() }

  @MainActor package func body(updating storage: inout Storage, in context: NodeContext) -> Content
  {
    let now = context.graph.clock.date
    var current: Date? = nil
    var next: Date? = nil
    if (schedule as? AnimationTimelineSchedule)?.isContinuous == true {
      current = now
      context.graph.visitNextFrame(context.scope, evaluating: true)
    } else {
      // A date holds only about a tenth of a microsecond.
      let horizon = now.addingTimeInterval(1e-6)
      for date in schedule.entries(from: horizon, mode: .normal).prefix(100_000) {
        if date > horizon { next = date } else { current = date }
        if next != nil { break }
      }
    }
    storage.alarm = next.map { [weak scope = context.scope] in
      context.graph.clock.after($0.timeIntervalSince(now) - 5e-7) { scope?.invalidate() }
    }
    let date = current ?? storage.shownDate ?? next ?? now
    storage.shownDate = date
    return content(TimelineViewDefaultContext(date: date))
  }
}
