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

  private let subviews: ArraySlice<LayoutSubview>

  init(_ elements: [EaselViewGraph.Element]) {
    let record = LayoutSubview.PlacementRecord()
    subviews =
      elements.indices.map { LayoutSubview(element: elements[$0], record: record, index: $0) }[...]
  }

  private init(slice: ArraySlice<LayoutSubview>) { subviews = slice }

  public var startIndex: Int { subviews.startIndex }
  public var endIndex: Int { subviews.endIndex }

  public subscript(index: Int) -> LayoutSubview { subviews[index] }
  public subscript(bounds: Range<Int>) -> LayoutSubviews { LayoutSubviews(slice: subviews[bounds]) }

  public subscript<S: Sequence<Int>>(indices: S) -> LayoutSubviews {
    LayoutSubviews(slice: indices.map { subviews[$0] }[...])
  }

  /// Where `body` places each subview, if it does.
  func recordingPlacements(_ body: () -> Void) -> [Placement?] {
    let record = first?.record
    record?.placements = Array(repeating: nil, count: count)
    defer { record?.placements = [] }
    body()
    return record?.placements ?? []
  }
}
