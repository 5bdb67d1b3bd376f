/// Keeps the ``ItemWindow``s of a tree around what their scroll views show.
///
/// When estimated lengths give way to measured ones, what is on the screen would jump. So an item near the
/// viewport is noted before a window moves, and the scroll view is moved afterwards by as much as that has.
final class ItemWindows: GraphFeature {
  private struct Entry {
    weak var window: ItemWindow?
  }

  private struct ScrollAnchor {
    let window: ItemWindow
    weak var element: Element?
    /// From the start of the viewport's content.
    let position: CGFloat
    /// How far it is from being seen.
    let distance: CGFloat
  }

  /// Each comes after the one that it is nested in.
  private var entries: [Entry] = []
  private var anchors: [ScrollAnchor] = []

  func add(_ window: ItemWindow) { entries.append(Entry(window: window)) }

  func adjustLayout() -> Bool {
    if restoreAnchors() { return true }
    entries.removeAll { $0.window == nil }
    var candidates: [ScrollAnchor] = []
    var isChanged = false
    for case let window? in entries.reversed().map(\.window) where !window.hasMoved {
      guard let visible = window.visibleSpan else { continue }
      let oldRange = window.range
      // The length of an item is known only once the windows inside it have settled.
      if !window.nested.contains(where: \.hasMoved) && window.follow(visible) { isChanged = true }
      let kept = zip(oldRange, window.items).lazy.filter { window.range.contains($0.0) }
      candidates += [anchor(among: kept.compactMap(\.1.firstElement), of: window, visible: visible)]
        .compactMap(\.self)
    }
    guard isChanged else { return false }
    for candidate in candidates.sorted(by: { $0.distance < $1.distance })
    where !anchors.contains(where: {
      $0.window.viewport === candidate.window.viewport && $0.window.axis == candidate.window.axis
    }) {
      anchors.append(candidate)
    }
    return true
  }

  func graphDidClose() { anchors = [] }

  private func anchor(
    among elements: [Element], of window: ItemWindow, visible: ClosedRange<CGFloat>
  ) -> ScrollAnchor? {
    func distance(_ element: Element) -> CGFloat {
      abs(window.span(of: element.frame).lowerBound - visible.lowerBound)
    }
    let shown = elements.filter { $0.space != nil && !$0.traits.isPlaceholder }
    guard let nearest = shown.min(by: { distance($0) < distance($1) }),
      // What lies past the viewport may move as it likes.
      window.span(of: nearest.frame).lowerBound <= visible.upperBound
    else { return nil }
    return ScrollAnchor(
      window: window, element: nearest, position: window.position(inViewportOf: nearest),
      distance: distance(nearest))
  }

  /// Gives whether a scroll view was moved.
  private func restoreAnchors() -> Bool {
    defer { anchors = [] }
    var isMoved = false
    for anchor in anchors {
      guard let element = anchor.element, element.space != nil else { continue }
      let drift = anchor.window.position(inViewportOf: element) - anchor.position
      guard abs(drift) > 0.01 else { continue }
      anchor.window.viewport?.shiftContent(anchor.window.axis, drift)
      isMoved = true
    }
    return isMoved
  }
}

extension ItemWindow {
  /// Where a frame lies along the axis, from the start of the first item.
  func span(of frame: CGRect) -> ClosedRange<CGFloat> {
    let start = leadingEdge(of: frame, from: leading.frame)
    guard (start + frame.size[axis]).isFinite else { return 0...0 }
    return start...start + frame.size[axis]
  }

  /// The part of the axis that the viewport shows. Nil if the items are not on the screen.
  fileprivate var visibleSpan: ClosedRange<CGFloat>? {
    guard let space = leading.space, space.isAttached, let toLayout = space.toGlobal.inverse,
      let viewport = viewport?.element
    else { return nil }
    return span(of: viewport.globalFrame.applying(toLayout))
  }

  fileprivate func position(inViewportOf element: Element) -> CGFloat {
    leadingEdge(of: element.frame, from: viewport?.element?.frame ?? .zero)
  }

  private func leadingEdge(of frame: CGRect, from base: CGRect) -> CGFloat {
    axis == .horizontal && leading.isMirrored
      ? base.maxX - frame.maxX : frame.origin[axis] - base.origin[axis]
  }
}
