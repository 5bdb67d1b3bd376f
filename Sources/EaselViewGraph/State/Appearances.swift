protocol VisibilityObserver: AnyObject {
  /// Has the view appear or disappear, if it should. Gives whether to go on calling this.
  func updateVisibility() -> Bool
}

/// Tells the views of lazy containers and tabs when they come into sight and leave it. What has gone is
/// ended last, so that a view appears before the one that it replaces disappears.
final class Appearances: GraphFeature {
  private struct Entry {
    weak var observer: (any VisibilityObserver)?
  }

  var endings: [() -> Void] = []
  private var entries: [Entry] = []

  func observe(_ observer: any VisibilityObserver) { entries.append(Entry(observer: observer)) }

  func actionsDidRun(isSettled: Bool) {
    if isSettled {
      let current = entries
      entries = []
      let kept = current.filter { $0.observer?.updateVisibility() == true }
      entries = kept + entries
    }
    runEndings()
  }

  func graphDidClose() { runEndings() }

  private func runEndings() {
    while !endings.isEmpty {
      let due = endings
      endings = []
      for ending in due { ending() }
    }
  }
}
