/// An element that is to stay where it is on the screen, while estimated lengths around it give way to
/// measured ones.
struct ScrollAnchor {
  /// How far it is from the start of the viewport.
  let distance: CGFloat
  /// Whether it is the end of the items, which a scroll view has jumped to.
  let isEnd: Bool
  private let window: ItemWindow
  private weak var element: Element?
  private var position: CGFloat

  /// The best in a window that may just have been told to move. Nil if what shows is not after any of it.
  init?(in window: ItemWindow, oldRange: Range<Int>, visible: ClosedRange<CGFloat>) {
    func start(of element: Element) -> CGFloat { window.span(of: element.frame).lowerBound }
    let end = window.span(of: window.trailing.frame)
    isEnd =
      visible.lowerBound > 0 && end.upperBound > max(end.lowerBound, visible.lowerBound)
      && end.upperBound <= visible.upperBound + 1
    let kept = zip(oldRange, window.items).filter { window.range.contains($0.0) }.compactMap(
      \.1.firstElement)
    let nearest = kept.filter {
      $0.space != nil && !$0.traits.isPlaceholder && start(of: $0) <= visible.upperBound
    }
    .min { abs(start(of: $0) - visible.lowerBound) < abs(start(of: $1) - visible.lowerBound) }
    guard let element = isEnd ? window.trailing : nearest else { return nil }
    distance = isEnd ? -1 : abs(start(of: element) - visible.lowerBound)
    self.window = window
    self.element = element
    position = window.position(inViewportOf: element)
  }

  func sharesScrollView(with other: ScrollAnchor) -> Bool {
    window.viewport === other.window.viewport && window.axis == other.window.axis
  }

  /// Moves the scroll view by as much as the element has moved. Gives whether it had.
  mutating func restore() -> Bool {
    guard let element, element.space != nil else { return false }
    let drift = window.position(inViewportOf: element) - position
    guard abs(drift) > 0.01 else { return false }
    position += drift
    window.viewport?.shiftContent(window.axis, drift)
    return true
  }
}
