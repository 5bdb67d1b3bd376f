/// Has a reader's content made again when the reader moves, once that content has asked where it is.
package final class GeometryObserver {
  package weak var element: Element?
  package weak var scope: Scope?
  private var lastFrame: CGRect?

  package init() {}

  package var hasMoved: Bool { lastFrame != nil && !areSame(lastFrame, frame) }

  private var frame: CGRect? {
    element.map { $0.frame.applying($0.space?.toGlobal ?? .identity) }
  }

  func begin() {
    if lastFrame == nil { element?.space?.graph[GeometryObservers.self].all.append(self) }
    lastFrame = frame
  }

  fileprivate func invalidateIfMoved() {
    guard hasMoved else { return }
    lastFrame = frame
    scope?.markStale()
  }
}

private final class GeometryObservers: GraphFeature {
  var all: [GeometryObserver] = []

  func passDidEnd() {
    all.removeAll { $0.element == nil }
    for watch in all { watch.invalidateIfMoved() }
  }

  func graphDidClose() { all = [] }
}
