import EaselDrawing

/// A modifier that wraps each element of its content. Every requirement defaults to no change.
nonisolated protocol ElementModifier: ViewModifier where Body == Never {
  func size(of child: Element, for proposal: ProposedViewSize) -> CGSize

  /// `size` is this modifier's own answer to `proposal`.
  func placement(of child: Element, in size: CGSize, for proposal: ProposedViewSize) -> Placement

  func adjust(_ traits: inout Element.Traits)

  /// Where this modifier puts a guide, in place of where the child has it.
  func guide(_ key: AlignmentKey, of child: ViewDimensions) -> CGFloat?

  /// How the content is moved after layout, in the coordinates that `frame` is in.
  func effect(on frame: CGRect) -> CGAffineTransform?

  /// Changes the coordinate spaces that the content sees.
  func adjust(_ space: inout Space, frame: CGRect)

  /// Changes how the content is painted.
  func adjust(_ painter: inout Painter, frame: CGRect)
}

extension ElementModifier {
  func size(of child: Element, for proposal: ProposedViewSize) -> CGSize {
    child.size(for: proposal)
  }

  func placement(of child: Element, in size: CGSize, for proposal: ProposedViewSize) -> Placement {
    Placement(proposal: proposal)
  }

  func adjust(_ traits: inout Element.Traits) {}
  func guide(_ key: AlignmentKey, of child: ViewDimensions) -> CGFloat? { nil }
  func effect(on frame: CGRect) -> CGAffineTransform? { nil }
  func adjust(_ space: inout Space, frame: CGRect) {}
  func adjust(_ painter: inout Painter, frame: CGRect) {}

  @MainActor static func _makeNode<Base: View>(on base: Base.Type) -> _ViewNode<
    ModifiedContent<Base, Self>
  > {
    ElementModifierNode()
  }
}

private final class ElementModifierNode<Base: View, Modifier: ElementModifier>: _ViewNode<
  ModifiedContent<Base, Modifier>
>
{
  private let content: _ViewNode<Base> = Base._makeNode()
  private var wrappers: Companions<ObjectIdentifier, ModifierElement<Modifier>> = Companions()

  override func update(
    _ view: ModifiedContent<Base, Modifier>, in context: NodeContext, into elements: inout [Element]
  ) {
    let start: Int = elements.count
    content.update(view.content, in: context, into: &elements)
    var previous: Companions<ObjectIdentifier, ModifierElement<Modifier>> = wrappers.takeAll()
    for index in start..<elements.count {
      let child: Element = elements[index]
      let wrapper: ModifierElement<Modifier> =
        previous.take(ObjectIdentifier(child))
        ?? ModifierElement(child: child, modifier: view.modifier)
      wrappers.append(wrapper, for: ObjectIdentifier(child))
      wrapper.update(view.modifier)
      elements[index] = wrapper
    }
  }
}

private final class ModifierElement<Modifier: ElementModifier>: Element {
  private let child: Element
  private var modifier: Modifier

  init(child: Element, modifier: Modifier) { (self.child, self.modifier) = (child, modifier) }

  func update(_ modifier: Modifier) {
    self.modifier = modifier
    var traits: Traits = child.traits
    modifier.adjust(&traits)
    reset(traits: traits)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    modifier.size(of: child, for: proposal)
  }

  override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
    let placement: Placement = modifier.placement(of: child, in: size(for: proposal), for: proposal)
    return modifier.guide(key, of: child.dimensions(for: placement.proposal))
      ?? placement.explicitGuide(key, of: child)
  }

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    var space: Space = space
    if let effect = modifier.effect(on: frame) { space.concatenate(effect) }
    modifier.adjust(&space, frame: frame)
    child.place(
      modifier.placement(of: child, in: frame.size, for: proposal), from: frame.origin, in: space)
  }

  override func paint(_ painter: Painter, grid: PixelGrid) {
    let frame: CGRect = grid.snap(frame)
    var painter: Painter = painter
    if let effect = modifier.effect(on: frame) { painter.concatenate(effect) }
    modifier.adjust(&painter, frame: frame)
    child.paint(painter, grid: grid)
  }
}
