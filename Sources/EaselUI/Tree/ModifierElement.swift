import EaselDrawing

/// One element under an ``ElementModifier``.
final class ModifierElement<Modifier: ElementModifier>: Element {
  private let child: Element
  private var modifier: Modifier
  private var environment: EnvironmentValues = EnvironmentValues()
  private var space: Space?

  init(child: Element, modifier: Modifier) { (self.child, self.modifier) = (child, modifier) }

  func update(_ modifier: Modifier, environment: EnvironmentValues) {
    (self.modifier, self.environment, isMirrored) = (
      modifier, environment, environment.isRightToLeft
    )
    var traits: Traits = child.traits
    modifier.adjust(&traits)
    reset(traits: traits)
  }

  override var children: [Element] { [child] }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    modifier.size(of: child, for: proposal)
  }

  override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
    let placement: Placement = modifier.placement(of: child, in: size(for: proposal), for: proposal)
    return modifier.guide(key, of: child.dimensions(for: placement.proposal))
      ?? placement.explicitGuide(key, of: child)
  }

  override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    guard let space else { return nil }
    return modifier.preference(
      key, below: child.preference(key), at: GeometryProxy(layoutFrame: frame, space: space))
  }

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    self.space = space
    var space: Space = space
    if let effect = effect(on: frame) { space.concatenate(effect) }
    modifier.adjust(&space, frame: frame)
    place(child, at: modifier.placement(of: child, in: frame.size, for: proposal), in: space)
    modifier.didPlace(child, in: space.pass)
  }

  override func paint(_ painter: Painter, grid: PixelGrid) {
    let frame: CGRect = grid.snap(frame)
    var painter: Painter = painter
    if let effect = effect(on: frame) { painter.concatenate(effect) }
    modifier.paint(painter, frame: frame, environment: environment) { child.paint($0, grid: grid) }
  }

  private func effect(on frame: CGRect) -> CGAffineTransform? {
    guard let effect = modifier.effect(on: frame) else { return nil }
    return isMirrored ? frame.mirror.concatenating(effect).concatenating(frame.mirror) : effect
  }
}
