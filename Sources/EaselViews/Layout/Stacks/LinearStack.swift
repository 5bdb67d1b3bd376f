/// The rules that `HStack` and `VStack` share. "Along" is the stack's axis and "across" the other.
struct LinearStack {
  let axis: Axis
  let guide: AlignmentKey
  let spacing: CGFloat?
  let subviews: LayoutSubviews

  func size(for proposal: ProposedViewSize) -> CGSize {
    var length = totalGap
    var span = GuideSpan()
    for (subview, offer) in zip(subviews, offers(for: proposal)) {
      let dimensions = subview.dimensions(in: offer)
      length += dimensions.size[axis]
      span.include(dimensions, on: guide)
    }
    let (width, height) = axis.pair(along: length, across: span.length)
    return CGSize(width: width, height: height)
  }

  func place(in bounds: CGRect, for proposal: ProposedViewSize) {
    var proposal = proposal
    proposal[axis.other] = proposal[axis.other] ?? bounds.size[axis.other]
    let offers = offers(for: proposal)
    let dimensions = zip(subviews, offers).map { $0.dimensions(in: $1) }
    let line = bounds.origin[axis.other] + GuideSpan(dimensions, on: guide).before
    var position = bounds.origin[axis]
    for (index, subview) in subviews.enumerated() {
      position += gap(before: index)
      let (x, y) = axis.pair(
        along: position, across: line - dimensions[index][key: guide])
      subview.place(at: CGPoint(x: x, y: y), proposal: offers[index])
      position += dimensions[index].size[axis]
    }
  }

  /// The ends come from the first and last children, and the sides from all.
  var outerSpacing: ViewSpacing {
    var result = ViewSpacing()
    for subview in subviews {
      result.formUnion(subview.spacing, edges: [axis.other.ends.start, axis.other.ends.end])
    }
    if let first = subviews.first { result.formUnion(first.spacing, edges: axis.ends.start) }
    if let last = subviews.last { result.formUnion(last.spacing, edges: axis.ends.end) }
    return result
  }

  private var totalGap: CGFloat { (0..<subviews.count).reduce(0) { $0 + gap(before: $1) } }

  private func child(_ index: Int) -> LayoutSubview { subviews[subviews.startIndex + index] }

  private func gap(before index: Int) -> CGFloat {
    index == 0
      ? 0 : spacing ?? child(index - 1).spacing.distance(to: child(index).spacing, along: axis)
  }

  /// What each child is offered.
  ///
  /// Children are served by priority, and within one priority the least flexible first. Each is
  /// offered an equal share of what is left, less the minimum lengths of lower priorities.
  private func offers(for proposal: ProposedViewSize) -> [ProposedViewSize] {
    var offers = Array(repeating: proposal, count: subviews.count)
    guard let length = proposal[axis], length < .infinity, subviews.count > 1,
      subviews.contains(where: { $0.element.rigidSize == nil })
    else { return offers }

    let requests = (0..<subviews.count).map {
      SpaceRequest($0, child($0), axis: axis, proposal: proposal)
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
        room -= child(request.index).sizeThatFits(offers[request.index])[axis]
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

    init(_ index: Int, _ subview: LayoutSubview, axis: Axis, proposal: ProposedViewSize) {
      var probe = proposal
      self.index = index
      priority = subview.priority
      probe[axis] = 0
      minimum = subview.sizeThatFits(probe)[axis]
      probe[axis] = .infinity
      flexibility = subview.sizeThatFits(probe)[axis] - minimum
    }

    static func < (lhs: SpaceRequest, rhs: SpaceRequest) -> Bool {
      if lhs.priority != rhs.priority { return lhs.priority > rhs.priority }
      if lhs.flexibility != rhs.flexibility { return lhs.flexibility < rhs.flexibility }
      return lhs.flexibility == .infinity && lhs.minimum > rhs.minimum
    }
  }
}
