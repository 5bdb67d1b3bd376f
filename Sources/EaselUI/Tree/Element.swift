import EaselDrawing

/// One thing that a layout arranges: it answers proposals with a size, takes a place, and paints.
///
/// Answers are remembered until the next update. A stack asks each child several times, so without
/// that, nested stacks would take exponential time.
class Element {
  /// What an element tells the layout around it, besides its size.
  struct Traits {
    var priority: Double = 0
    var zIndex: Double = 0
    var spacing: ViewSpacing = .plain
    /// Whether the element or anything in it may set an alignment guide.
    var definesGuides: Bool = false
    /// By the type of their `LayoutValueKey`.
    var values: [ObjectIdentifier: Any] = [:]

    subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
      get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
      set { values[ObjectIdentifier(key)] = newValue }
    }
  }

  private(set) var traits: Traits = Traits()
  /// In the root's coordinates, before effects such as `offset` and `rotationEffect`.
  private(set) var frame: CGRect = .zero
  /// Whether children are placed from the right.
  var isMirrored: Bool = false
  private var sizes: ProposalCache<CGSize> = ProposalCache()

  /// Forgets all answers. A subclass calls this when it gets new contents.
  final func reset(traits: Traits) {
    self.traits = traits
    sizes = ProposalCache()
  }

  final func size(for proposal: ProposedViewSize) -> CGSize {
    if let size = sizes[proposal] { return size }
    let answer: CGSize = measure(proposal)
    let size: CGSize = CGSize(
      width: answer.width.clamped(to: 0...CGFloat.infinity),
      height: answer.height.clamped(to: 0...CGFloat.infinity))
    sizes.insert(size, for: proposal)
    return size
  }

  final func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
    ViewDimensions(size: size(for: proposal), element: self, proposal: proposal)
  }

  /// Puts the element at `placement`, which is measured from `base`.
  @MainActor
  final func place(_ placement: Placement, from base: CGPoint, in space: Space) {
    frame = CGRect(
      origin: CGPoint(x: base.x + placement.origin.x, y: base.y + placement.origin.y),
      size: size(for: placement.proposal))
    placeChildren(for: placement.proposal, in: space)
  }

  /// Puts a child at `placement` within this element, once that has its own place.
  @MainActor
  final func place(_ child: Element, at placement: Placement, in space: Space) {
    var placement: Placement = placement
    if isMirrored {
      placement.origin.x =
        frame.size.width - placement.origin.x - child.size(for: placement.proposal).width
    }
    child.place(placement, from: frame.origin, in: space)
  }

  // MARK: For subclasses

  var children: [Element] { [] }

  /// The value of a preference here and below, once all is placed; nil if nothing sets it.
  func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    children.preference(key)
  }

  func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  /// Where the element or something in it has put a guide, from the element's origin.
  func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? { nil }

  /// Called once ``frame`` is set.
  @MainActor func placeChildren(for proposal: ProposedViewSize, in space: Space) {}

  func paint(_ painter: Painter, grid: PixelGrid) {
    let children: [Element] = children
    let isReordered: Bool = children.contains { $0.traits.zIndex != 0 }
    for child in isReordered
      ? children.sorted(by: { $0.traits.zIndex < $1.traits.zIndex }) : children
    {
      child.paint(painter, grid: grid)
    }
  }
}

/// Where a child goes in its parent, and what it is offered there.
struct Placement {
  var origin: CGPoint = .zero
  var proposal: ProposedViewSize

  /// Lines a child up with a parent of the given dimensions.
  init(
    of child: Element, offered proposal: ProposedViewSize, in parent: ViewDimensions,
    alignment: Alignment
  ) {
    let own: ViewDimensions = child.dimensions(for: proposal)
    self.init(
      origin: CGPoint(
        x: parent[alignment.horizontal] - own[alignment.horizontal],
        y: parent[alignment.vertical] - own[alignment.vertical]), proposal: proposal)
  }

  init(origin: CGPoint = .zero, proposal: ProposedViewSize) {
    (self.origin, self.proposal) = (origin, proposal)
  }

  /// Where `child`, so placed, puts a guide in its parent.
  func explicitGuide(_ key: AlignmentKey, of child: Element) -> CGFloat? {
    guard child.traits.definesGuides else { return nil }
    return child.explicitGuide(key, for: proposal).map { $0 + origin[key.axis] }
  }
}
