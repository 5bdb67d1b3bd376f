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

  /// Paints the content, by calling `content` with a painter for it.
  func paint(
    _ painter: Painter, frame: CGRect, environment: EnvironmentValues, content: (Painter) -> Void)

  /// The value of a preference above this modifier, given the value below it.
  func preference<Key: PreferenceKey>(_ key: Key.Type, below: Key.Value?, at place: GeometryProxy)
    -> Key.Value?

  func didPlace(_ child: Element, in pass: FramePass)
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
  func didPlace(_ child: Element, in pass: FramePass) {}

  func paint(
    _ painter: Painter, frame: CGRect, environment: EnvironmentValues, content: (Painter) -> Void
  ) { content(painter) }

  func preference<Key: PreferenceKey>(_ key: Key.Type, below: Key.Value?, at place: GeometryProxy)
    -> Key.Value?
  { below }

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
      wrapper.update(view.modifier, environment: context.environment)
      elements[index] = wrapper
    }
  }
}
