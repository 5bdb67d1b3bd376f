/// One of the views that a ``Layout`` arranges.
public struct LayoutSubview: Equatable {
  /// Where the subviews of one container have been placed.
  fileprivate final class PlacementRecord {
    var placements: [Placement?] = []
  }

  package let element: Element
  fileprivate let record: PlacementRecord
  fileprivate let index: Int

  public var priority: Double { element.traits.priority }
  public var spacing: ViewSpacing { element.traits.spacing }

  /// The value that `layoutValue(key:value:)` gave the view.
  public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value { element.traits[key] }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { element.size(for: proposal) }

  public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
    element.dimensions(for: proposal)
  }

  /// Offers the view `proposal` and puts its `anchor` at `position`. It counts only in `placeSubviews`.
  public func place(
    at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize
  ) {
    guard index < record.placements.count else { return }
    record.placements[index] = Placement(
      origin: anchor.origin(of: sizeThatFits(proposal), at: position), proposal: proposal)
  }

  public static func == (lhs: LayoutSubview, rhs: LayoutSubview) -> Bool {
    lhs.element === rhs.element
  }
}

/// The views that a ``Layout`` arranges, in the order they were written.
public struct LayoutSubviews: Equatable, RandomAccessCollection {
  public typealias SubSequence = LayoutSubviews

  private let all: [EaselViewGraph.Element]
  private let record: LayoutSubview.PlacementRecord
  /// For each index, a position in `all`. Nil if they are the same.
  private var order: [Int]?
  private var bounds: Range<Int>

  init(_ elements: [EaselViewGraph.Element]) {
    all = elements
    record = LayoutSubview.PlacementRecord()
    bounds = elements.indices
  }

  public var startIndex: Int { bounds.lowerBound }
  public var endIndex: Int { bounds.upperBound }

  public subscript(index: Int) -> LayoutSubview {
    let position = order?[index] ?? index
    return LayoutSubview(element: all[position], record: record, index: position)
  }

  public subscript(bounds: Range<Int>) -> LayoutSubviews {
    var slice = self
    slice.bounds = bounds
    return slice
  }

  public subscript<S: Sequence<Int>>(indices: S) -> LayoutSubviews {
    var chosen = self
    let positions = indices.map { order?[$0] ?? $0 }
    chosen.order = positions
    chosen.bounds = positions.indices
    return chosen
  }

  public static func == (lhs: LayoutSubviews, rhs: LayoutSubviews) -> Bool {
    lhs.elementsEqual(rhs)
  }

  /// For a built-in layout, which is quicker without a `LayoutSubview` for each.
  package var elements: [EaselViewGraph.Element] { isWhole ? all : map(\.element) }

  /// Places each of ``elements``.
  package func place(at placements: [Placement]) {
    guard !record.placements.isEmpty else { return }
    for offset in placements.indices {
      let index = startIndex + offset
      record.placements[order?[index] ?? index] = placements[offset]
    }
  }

  /// Where `body` places each subview, if it does.
  func recordingPlacements(_ body: () -> Void) -> [Placement?] {
    record.placements = Array(repeating: nil, count: all.count)
    defer { record.placements = [] }
    body()
    return record.placements
  }

  private var isWhole: Bool { order == nil && bounds.count == all.count }
}
