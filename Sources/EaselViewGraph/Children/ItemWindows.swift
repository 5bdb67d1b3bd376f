/// Keeps the ``ItemWindow``s of a tree around what their scroll views show.
final class ItemWindows: GraphFeature {
  private struct Entry {
    weak var window: ItemWindow?
  }

  /// Each comes after the one that it is nested in.
  private var entries: [Entry] = []
  /// At most one for each scroll view, from before the last pass.
  private var anchors: [ScrollAnchor] = []

  func add(_ window: ItemWindow) { entries.append(Entry(window: window)) }

  func adjustLayout() -> Bool {
    if anchors.indices.map({ anchors[$0].restore() }).contains(true) { return true }
    // The end holds while the windows inside the last items settle.
    anchors.removeAll { !$0.isEnd }
    entries.removeAll { $0.window == nil }
    var candidates: [ScrollAnchor?] = []
    var isChanged = false
    for case let window? in entries.reversed().map(\.window) where !window.hasMoved {
      guard let visible = window.visibleSpan else { continue }
      let oldRange = window.range
      // The length of an item is known only once the windows inside it have settled.
      if !window.nested.contains(where: \.hasMoved) && window.follow(visible) { isChanged = true }
      candidates.append(ScrollAnchor(in: window, oldRange: oldRange, visible: visible))
    }
    guard isChanged else {
      anchors = []
      return false
    }
    for candidate in candidates.compactMap(\.self).sorted(by: { $0.distance < $1.distance })
    where !anchors.contains(where: candidate.sharesScrollView) {
      anchors.append(candidate)
    }
    return true
  }

  func graphDidClose() { anchors = [] }
}
