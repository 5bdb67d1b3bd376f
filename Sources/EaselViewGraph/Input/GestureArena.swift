/// Decides which of the gestures under a touch gets it.
///
/// Rivals are ranked: high-priority gestures from the outside in, and then the others from the
/// inside out. One wins when it has begun and all above it have failed. Simultaneous gestures take
/// no part, and always run.
final class GestureArena {
  private struct Entry {
    weak var element: Element?
    let rank: AttachedGesture.Rank
    let memory: _GestureMemory = _GestureMemory()
  }

  private typealias Standing = (entry: Entry, progress: _GestureProgress<Void>)

  private let graph: Graph
  private var entries: [Entry] = []
  private var touch: _Touch
  private var lastPress: Double
  private var trail: [(time: Double, point: CGPoint)] = []
  private var alarm: AnyCancellable?
  private var holdAlarm: AnyCancellable?
  /// Called in place of any gesture if the touch stays down and still.
  var onHold: (() -> Void)?

  init(at point: CGPoint, in graph: Graph) {
    self.graph = graph
    lastPress = graph.clock.now
    touch = _Touch(start: point, location: point, date: graph.clock.date)
    trail = [(lastPress, point)]
  }

  /// Nil if no gesture takes part.
  convenience init?(
    among path: [Element], at point: CGPoint, in graph: Graph, dragsOnly: Bool = false
  ) {
    self.init(at: point, in: graph)
    for element in path {
      guard let gesture = element.responder as? AttachedGesture else { continue }
      if !gesture.mask.contains(.subviews) { entries = [] }
      guard gesture.mask.contains(.gesture), !dragsOnly || gesture.isDrag else { continue }
      entries.insert(
        Entry(element: element, rank: gesture.rank),
        at: gesture.rank == .aboveContent ? 0 : entries.count)
    }
    if entries.isEmpty || (dragsOnly && hasOnlyScrolling) { return nil }
  }

  var isDown: Bool { touch.isDown && touch.pinch == nil }
  var isPinching: Bool { touch.isDown && touch.pinch != nil }
  var hasOnlyScrolling: Bool { entries.allSatisfy { $0.rank == .scrolling } }

  func begin() {
    holdAlarm = onHold.map { hold in
      graph.clock.after(0.5) { [weak self] in
        guard let self, touch.isDown, touch.distance < _Touch.slop else { return }
        keep { _ in false }
        hold()
      }
    }
    resolve()
  }

  func move(to point: CGPoint) {
    guard point != touch.location else { return }
    follow(to: point)
    resolve()
  }

  func release(at point: CGPoint?) {
    guard touch.isDown else { return }
    follow(to: point ?? touch.location)
    touch.isDown = false
    lastPress = graph.clock.now
    holdAlarm = nil
    resolve()
  }

  func pinch(by factor: Double, _ angle: Angle) {
    var pinch = touch.pinch ?? _Touch.Pinch()
    let elapsed = max(graph.clock.date.timeIntervalSince(touch.date), 1.0 / 120)
    pinch.factorVelocity = pinch.factor * (factor - 1) / elapsed
    pinch.angleVelocity = angle / elapsed
    pinch.factor = pinch.factor * factor
    pinch.angle = pinch.angle + angle
    touch.pinch = pinch
    touch.date = graph.clock.date
    resolve()
  }

  /// Whether the press was taken as the next of a multiple tap.
  func takesAnotherPress(at point: CGPoint) -> Bool {
    guard !entries.isEmpty, !touch.isDown, (Point(point) - Point(touch.start)).length < 45 else {
      return false
    }
    touch.isDown = true
    touch.presses = touch.presses + 1
    lastPress = graph.clock.now
    follow(to: point)
    resolve()
    return true
  }

  /// Settles what was waiting for another press, and cancels the rest.
  func finish() {
    touch.isFinal = true
    if !touch.isDown { resolve() }
    keep { _ in false }
  }

  private func follow(to point: CGPoint) {
    let now = graph.clock.now
    trail = trail.filter { now - $0.time <= 0.1 } + [(now, point)]
    let elapsed = now - trail[0].time
    let speed: Point =
      elapsed > 0.001 ? (Point(point) - Point(trail[0].point)) * (1 / elapsed) : .zero
    touch.location = point
    touch.date = graph.clock.date
    touch.velocity = CGSize(width: speed.x, height: speed.y)
  }

  private func resolve() {
    touch.age = graph.clock.now - lastPress + FrameClock.tolerance
    let standings: [Standing] = entries.map { entry in
      guard let gesture = entry.element?.responder as? AttachedGesture else {
        return (entry, _GestureProgress(.failed))
      }
      var touch = touch
      touch.element = entry.element
      return (entry, gesture.progress(touch, entry.memory))
    }
    let rivals: [Standing] = standings.filter {
      $0.entry.rank != .besideContent && $0.progress.phase != .failed
    }
    let winner = winner(among: rivals)
    let leader = winner ?? rivals.first?.entry
    if winner != nil { keep { $0.rank == .besideContent || $0.memory === winner?.memory } }
    if winner != nil { holdAlarm = nil }
    for (entry, progress) in standings {
      let runs: Bool = entry.rank == .besideContent || entry.memory === leader?.memory
      if runs && progress.phase != .failed { for effect in progress.effects { effect() } }
      if progress.phase == .failed || (runs && progress.isOver) {
        keep { $0.memory !== entry.memory }
      }
    }
    let wait: Double? = standings.compactMap(\.progress.wait).min()
    alarm =
      entries.isEmpty
      ? nil
      : wait.map { graph.clock.after($0 + FrameClock.tolerance) { [weak self] in self?.resolve() } }
  }

  private func winner(among rivals: [Standing]) -> Entry? {
    let hasMoved = touch.distance >= _Touch.slop || touch.pinch != nil
    var isBlocked = false
    for (index, (entry, progress)) in rivals.enumerated() {
      if progress.phase == .possible {
        isBlocked = isBlocked || !(progress.yields && hasMoved)
      } else if index == 0 || entry.rank == .scrolling || (hasMoved && !isBlocked) {
        return entry
      }
    }
    return nil
  }

  private func keep(_ isKept: (Entry) -> Bool) {
    let dropped = entries.filter { !isKept($0) }
    entries = entries.filter(isKept)
    for entry in dropped { entry.memory.finish() }
  }
}
