/// A member of a container while it comes or goes, shown through its transition.
///
/// One that is going is out of the layout and no longer updated. It stays where it last was.
final class TransitioningElement: Element {
  let member: Element
  private(set) var isLeaving: Bool = false
  private let node: _ViewNode<AnyView>
  private let transition: AnyTransition
  private let context: NodeContext
  /// What is still to be shown at once, and what to animate to from there.
  private var opening: TransitionPhase?
  private var animation: Animation?
  private var end: Double = 0
  private var shown: Element?

  /// Nil if the member is to come or go at once. `old` is its passage so far.
  @MainActor
  static func of(
    _ member: Element, leaving: Bool, after old: TransitioningElement?, in context: NodeContext
  )
    -> TransitioningElement?
  {
    let graph = context.graph
    let transition = member.traits[TransitionChoice.self]
    let ruled = member.traits[TransactionRules.self].reduce(graph.transaction) {
      $1.applied(to: $0, in: graph)
    }
    let own = leaving ? transition.animations.removal : transition.animations.insertion
    guard let animation = own ?? ruled.animation, !leaving || member.space != nil else {
      return nil
    }
    let transitioning =
      old
      ?? TransitioningElement(
        member, transition, from: leaving ? .identity : .willAppear, in: context)
    transitioning.isLeaving = leaving
    transitioning.animation = animation
    transitioning.end = graph.clock.now + animation.duration
    // What is in it is placed once more, so that a matched view can follow its successor.
    if leaving { for element in member.descendants() { element.isMoving = true } }
    // An endless animation must not keep what has gone for ever.
    if leaving && transitioning.end == .infinity { return nil }
    return transitioning
  }

  @MainActor
  private init(
    _ member: Element, _ transition: AnyTransition, from phase: TransitionPhase,
    in context: NodeContext
  ) {
    self.member = member
    self.transition = transition
    opening = phase
    node = AnyView._makeNode()
    self.context = context
  }

  @MainActor var isOver: Bool { context.graph.clock.now + FrameClock.tolerance >= end }

  @MainActor func refresh() { reset(traits: member.traits) }

  override var children: [Element] { shown.map { [$0] } ?? [] }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { member.size(for: proposal) }

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    func show(_ phase: TransitionPhase) {
      var made: [Element] = []
      node.update(transition.apply(AnyView(Member(member)), phase), in: context, into: &made)
      shown = made.first
      if let shown { place(shown, at: Placement(proposal: proposal), in: space) }
    }
    if let phase = opening.take() { space.graph.with(Transaction()) { show(phase) } }
    space.graph.with(animation.take().map(Transaction.init) ?? space.graph.transaction) {
      show(isLeaving ? .didDisappear : .identity)
    }
    isMoving = true
  }

  override func isHit(at point: CGPoint, by test: inout HitTest) -> Bool {
    !isLeaving && super.isHit(at: point, by: &test)
  }

  override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    isLeaving ? nil : member.preference(key)
  }
}

/// The passages of one container.
struct TransitioningElements {
  private var coming: [ObjectIdentifier: TransitioningElement] = [:]
  /// With the place that each had among the members.
  private(set) var going: [(index: Int, transitioning: TransitioningElement)] = []

  var isEmpty: Bool { coming.isEmpty && going.isEmpty }

  @MainActor
  mutating func update(from old: [Element], to new: [Element], in context: NodeContext) {
    let before = Set(old.map(ObjectIdentifier.init))
    let after = Set(new.map(ObjectIdentifier.init))
    going.removeAll { after.contains(ObjectIdentifier($0.transitioning.member)) }
    for (index, member) in old.enumerated() where !after.contains(ObjectIdentifier(member)) {
      let entry = coming.removeValue(forKey: ObjectIdentifier(member))
      if let transitioning = TransitioningElement.of(
        member, leaving: true, after: entry, in: context)
      {
        going.append((index, transitioning))
      }
    }
    for member in new where !before.contains(ObjectIdentifier(member)) {
      coming[ObjectIdentifier(member)] = TransitioningElement.of(
        member, leaving: false, after: nil, in: context)
    }
  }

  /// Drops those that are over, and readies the rest to be placed.
  @MainActor
  mutating func advance() {
    coming = coming.filter { !$0.value.isOver }
    going.removeAll { $0.transitioning.isOver }
    for transitioning in coming.values + going.map(\.transitioning) { transitioning.refresh() }
  }

  /// What is placed and painted for a member.
  func displayedElement(for member: Element) -> Element {
    coming.isEmpty ? member : coming[ObjectIdentifier(member)] ?? member
  }
}
