/// The range of a `ForEach`'s items that a lazy container has made, with a placeholder at each end for
/// the rest. After layout, ``ItemWindows`` moves it to where the scroll view shows.
final class ItemWindow {
  /// What one item gave when it was last updated.
  struct Item {
    weak var firstElement: Element?
    let elementCount: Int
  }

  /// Enough to estimate the length of the others.
  private static let initialCount: Int = 4
  /// Items are made this many viewports beyond each edge, once less than the second figure is left.
  private static let overscan: (wanted: CGFloat, needed: CGFloat) = (0.75, 0.25)

  let axis: Axis
  private(set) weak var viewport: ScrollViewport?
  private(set) var count: Int = 0
  private(set) var range: Range<Int> = 0..<0
  /// Whether the range has moved since the items were made.
  private(set) var hasMoved: Bool = false
  /// Finds the item that has an identifier.
  var index: (AnyHashable) -> Int? = { _ in nil }
  private(set) var items: [Item] = []
  /// The windows of the `ForEach`es in its items.
  var nested: [ItemWindow] = []
  private(set) lazy var leading: PlaceholderElement = PlaceholderElement(window: self, axis: axis)
  private(set) lazy var trailing: PlaceholderElement = PlaceholderElement(window: self, axis: axis)

  private weak var scope: Scope?
  private var leadingLength: CGFloat = 0
  /// Nil until some items have been measured.
  private var stride: CGFloat?
  /// An item in the range, and how many elements come before it.
  private var elementsBefore: (index: Int, count: Int) = (0, 0)

  @MainActor init(axis: Axis, in context: NodeContext) {
    self.axis = axis
    viewport = context.environment.viewport
    scope = context.scope
    context.graph[ItemWindows.self].add(self)
  }

  var isWhole: Bool { range.count == count }

  /// Fits the range to the number of items, before they are made.
  func resize(to newCount: Int) {
    hasMoved = false
    // Room for the inserted items lets them arrive with their transitions, and pushes no other out.
    let length = count == 0 ? Self.initialCount : range.count + min(max(newCount - count, 0), 32)
    let start = range.lowerBound < newCount ? range.lowerBound : max(newCount - length, 0)
    if start != range.lowerBound {
      leadingLength = (leadingLength * CGFloat(start) / CGFloat(range.lowerBound)).rounded()
      elementsBefore = (start, start * elementsPerItem)
    }
    count = newCount
    range = start..<min(start + length, count)
  }

  /// Brings the placeholders up to date, once the items in the range are.
  func didUpdate(_ items: [Item], isMirrored: Bool) {
    self.items = items
    let known = items.prefix(max(elementsBefore.index - range.lowerBound, 0))
    let before =
      range.lowerBound == 0 ? 0 : known.reduce(elementsBefore.count) { $0 - $1.elementCount }
    elementsBefore = (range.lowerBound, max(before, 0))
    let after = count - range.upperBound
    let linesAfter = (after + itemsPerLine - 1) / itemsPerLine
    leading.isMirrored = isMirrored
    leading.update(
      itemCount: range.lowerBound, elementCount: elementsBefore.count, length: leadingLength)
    trailing.update(
      itemCount: after, elementCount: after * elementsPerItem,
      length: (CGFloat(linesAfter) * CGFloat(itemsPerLine) * (stride ?? 0)).rounded())
  }

  /// Moves the range if the viewport has come near one of its ends. Gives whether it did.
  func follow(_ visible: ClosedRange<CGFloat>) -> Bool {
    let positions = positions
    let needed = items(around: visible, by: Self.overscan.needed, at: positions)
    let wanted = items(around: visible, by: Self.overscan.wanted, at: positions)
    let isUnmeasured = stride == nil && !isWhole
    guard
      isUnmeasured || !range.contains(needed) || range.count > 2 * wanted.count + Self.initialCount
    else { return false }
    // An estimate from a few empty items would otherwise ask for thousands.
    move(to: wanted.prefix(4 * range.count + 128), at: positions)
    return true
  }

  /// Has the next pass make the item at `index`.
  func include(_ index: Int) {
    let start = index / itemsPerLine * itemsPerLine
    move(to: start..<min(start + Self.initialCount * itemsPerLine, count), at: positions)
  }

  func includeAll() { move(to: 0..<count, at: positions) }

  private var elementsPerItem: Int {
    let total = items.reduce(0) { $0 + $1.elementCount }
    return max((total + items.count / 2) / max(items.count, 1), 1)
  }

  private var itemsPerLine: Int { max(leading.items.columnCount / elementsPerItem, 1) }

  private var positions: ItemPositions {
    let offsets = items.map { item in
      item.firstElement.flatMap { $0.space == nil ? nil : span(of: $0.frame).lowerBound }
    }
    return ItemPositions(
      made: range, count: count, leadingLength: leadingLength, offsets: offsets,
      length: span(of: trailing.frame).lowerBound - leadingLength, itemsPerLine: itemsPerLine)
  }

  private func items(
    around visible: ClosedRange<CGFloat>, by viewports: CGFloat, at positions: ItemPositions
  ) -> Range<Int> {
    let margin = (visible.upperBound - visible.lowerBound) * viewports
    let firstLine = positions.index(at: visible.lowerBound - margin) / itemsPerLine
    let lastLine = max(positions.index(at: visible.upperBound + margin) / itemsPerLine, firstLine)
    let lastStart = lastLine * itemsPerLine
    return firstLine * itemsPerLine..<lastStart + min(itemsPerLine, count - lastStart)
  }

  private func move(to newRange: Range<Int>, at positions: ItemPositions) {
    if newRange.overlaps(range) {
      let dropped = items.prefix(max(newRange.lowerBound - range.lowerBound, 0))
      elementsBefore = (
        range.lowerBound + dropped.count,
        dropped.reduce(elementsBefore.count) { $0 + $1.elementCount }
      )
    } else {
      elementsBefore = (newRange.lowerBound, newRange.lowerBound * elementsPerItem)
    }
    // One line says little about the others.
    if stride == nil || range.count > itemsPerLine { stride = positions.stride }
    // Whole points keep the items on the same pixels, wherever the window starts.
    leadingLength = positions.start(of: newRange.lowerBound).rounded()
    range = newRange
    hasMoved = true
    scope?.markStale()
  }
}
