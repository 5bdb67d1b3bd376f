/// The rules that `HStack` and `VStack` share. "Along" is the stack's axis and "across" the other.
struct LinearStack {
  let axis: Axis
  let guide: AlignmentKey
  let spacing: CGFloat?
  let children: [Element]

  func size(for proposal: ProposedViewSize) -> CGSize {
    let offers = offers(for: proposal)
    var length = totalGap
    var span = GuideSpan()
    for index in children.indices {
      let dimensions = children[index].dimensions(for: offers[index])
      length += dimensions.size[axis]
      span.include(dimensions, on: guide)
    }
    let (width, height) = axis.pair(along: length, across: span.length)
    return CGSize(width: width, height: height)
  }

  func placements(in bounds: CGRect, for proposal: ProposedViewSize) -> [Placement] {
    var proposal = proposal
    proposal[axis.other] = proposal[axis.other] ?? bounds.size[axis.other]
    let offers = offers(for: proposal)
    let dimensions = children.indices.map { children[$0].dimensions(for: offers[$0]) }
    let line = bounds.origin[axis.other] + GuideSpan(dimensions, on: guide).before
    var position = bounds.origin[axis]
    return children.indices.map { index in
      position += gap(before: index)
      let (x, y) = axis.pair(along: position, across: line - dimensions[index][key: guide])
      position += dimensions[index].size[axis]
      return Placement(origin: CGPoint(x: x, y: y), proposal: offers[index])
    }
  }

  /// The ends come from the first and last children, and the sides from all.
  var outerSpacing: ViewSpacing {
    if children.isEmpty { return .empty }
    let sides: Edge.Set = [axis.other.ends.start, axis.other.ends.end]
    var result = ViewSpacing()
    for child in children { result.formUnion(child.spacing, edges: sides) }
    if let first = children.first(where: { !$0.isPlaceholder }) {
      result.formUnion(first.spacing, edges: axis.ends.start)
    }
    if let last = children.last(where: { !$0.isPlaceholder }) {
      result.formUnion(last.spacing, edges: axis.ends.end)
    }
    return result
  }

  private var totalGap: CGFloat {
    if spacing == 0 { return 0 }
    guard let spacing else { return children.indices.reduce(0) { $0 + gap(before: $1) } }
    let gaps = children.count { !$0.isPlaceholder } - 1
    return gaps > 0 ? spacing * CGFloat(gaps) : 0
  }

  /// A placeholder's length already has the spacing of the items that it stands for.
  private func gap(before index: Int) -> CGFloat {
    guard spacing != 0, !children[index].isPlaceholder,
      let previous = (0..<index).last(where: { !children[$0].isPlaceholder })
    else { return 0 }
    return spacing ?? children[previous].spacing.distance(to: children[index].spacing, along: axis)
  }

  /// What each child is offered.
  ///
  /// Children are served by priority, and within one priority the least flexible first. Each is
  /// offered an equal share of what is left, less the minimum lengths of lower priorities.
  private func offers(for proposal: ProposedViewSize) -> [ProposedViewSize] {
    var offers = Array(repeating: proposal, count: children.count)
    guard let length = proposal[axis], length < .infinity, children.count > 1,
      children.contains(where: { $0.rigidSize == nil })
    else { return offers }

    let requests = (0..<children.count).map {
      SpaceRequest($0, children[$0], axis: axis, proposal: proposal)
    }.sorted()
    var room = length - totalGap
    var heldBack = requests.reduce(0) { $0 + $1.minimum }
    var rest = requests[...]
    while let priority = rest.first?.priority {
      let group = rest.prefix { $0.priority == priority }
      rest = rest.dropFirst(group.count)
      heldBack = rest.isEmpty ? 0 : group.reduce(heldBack) { $0 - $1.minimum }
      for (served, request) in group.enumerated() {
        let share = (room - heldBack) / CGFloat(group.count - served)
        offers[request.index][axis] = share.clamped(to: 0...CGFloat.infinity)
        room -= children[request.index].size(for: offers[request.index])[axis]
      }
    }
    return offers
  }

  /// A child's place in the queue for room.
  private struct SpaceRequest: Comparable {
    let index: Int
    let priority: Double
    let minimum: CGFloat
    let flexibility: CGFloat

    init(_ index: Int, _ child: Element, axis: Axis, proposal: ProposedViewSize) {
      var probe = proposal
      self.index = index
      priority = child.traits.priority
      probe[axis] = 0
      minimum = child.size(for: probe)[axis]
      probe[axis] = .infinity
      flexibility = child.size(for: probe)[axis] - minimum
    }

    static func < (lhs: SpaceRequest, rhs: SpaceRequest) -> Bool {
      if lhs.priority != rhs.priority { return lhs.priority > rhs.priority }
      if lhs.flexibility != rhs.flexibility { return lhs.flexibility < rhs.flexibility }
      return lhs.flexibility == .infinity && lhs.minimum > rhs.minimum
    }
  }
}
