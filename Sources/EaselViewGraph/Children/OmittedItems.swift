/// The items at one end of a `ForEach` that a lazy container has not made.
package final class OmittedItems {
  package fileprivate(set) var itemCount: Int = 0
  /// How many elements they would give, by which a grid keeps its columns.
  package fileprivate(set) var elementCount: Int = 0
  /// Set by a grid.
  package var columnCount: Int = 1
  private(set) weak var window: ItemWindow?

  fileprivate init(window: ItemWindow) { self.window = window }
}

/// Takes the room of some ``OmittedItems``, with the spacing between them. A layout adds none around it.
final class PlaceholderElement: Element {
  let items: OmittedItems
  private let axis: Axis
  private var length: CGFloat = 0

  init(window: ItemWindow, axis: Axis) {
    items = OmittedItems(window: window)
    self.axis = axis
  }

  func update(itemCount: Int, elementCount: Int, length: CGFloat) {
    guard
      revision == 0 || itemCount != items.itemCount || elementCount != items.elementCount
        || length != self.length
    else { return }
    items.itemCount = itemCount
    items.elementCount = elementCount
    self.length = length
    var traits = Traits(spacing: ViewSpacing())
    traits.isPlaceholder = true
    traits[OmittedItemsKey.self] = items
    reset(traits: traits)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let (width, height) = axis.pair(along: length, across: 0)
    return CGSize(width: width, height: height)
  }
}

private enum OmittedItemsKey: LayoutValueKey {
  static var defaultValue: OmittedItems? { nil }
}

extension Element.Traits {
  /// Nil for all but a placeholder.
  package var omittedItems: OmittedItems? { isPlaceholder ? self[OmittedItemsKey.self] : nil }
}
