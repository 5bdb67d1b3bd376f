import EaselDrawing

/// Puts a second view in front of or behind each element of its content, without changing its size.
///
/// The second view is offered the element's size. If it is several views, they make a `ZStack`.
nonisolated struct Decoration<Secondary: View>: ViewModifier {
  typealias Body = Never

  let secondary: Secondary
  let alignment: Alignment
  let isInFront: Bool

  @MainActor static func _makeNode<Base: View>(on base: Base.Type) -> _ViewNode<
    ModifiedContent<Base, Self>
  > {
    DecorationNode()
  }
}

private final class DecorationNode<Base: View, Secondary: View>: _ViewNode<
  ModifiedContent<Base, Decoration<Secondary>>
>
{
  /// Each element of the content has its own copy of the second view, with its own state.
  @MainActor
  private final class Pairing {
    let element: DecoratedElement
    let secondary: _ViewNode<Secondary> = Secondary._makeNode()

    init(primary: Element) { element = DecoratedElement(primary: primary) }
  }

  private let content: _ViewNode<Base> = Base._makeNode()
  private var pairings: Companions<ObjectIdentifier, Pairing> = Companions()

  override func update(
    _ view: ModifiedContent<Base, Decoration<Secondary>>, in context: NodeContext,
    into elements: inout [Element]
  ) {
    let start: Int = elements.count
    content.update(view.content, in: context, into: &elements)
    if Secondary.self == EmptyView.self { return }
    var context: NodeContext = context
    context.stackAxis = nil
    var previous: Companions<ObjectIdentifier, Pairing> = pairings.takeAll()
    for index in start..<elements.count {
      let primary: Element = elements[index]
      let pairing: Pairing = previous.take(ObjectIdentifier(primary)) ?? Pairing(primary: primary)
      pairings.append(pairing, for: ObjectIdentifier(primary))
      var members: [Element] = []
      pairing.secondary.update(view.modifier.secondary, in: context, into: &members)
      pairing.element.update(
        secondary: members.count > 1
          ? ContainerElement(ZStackLayout(), children: members) : members.first,
        alignment: view.modifier.alignment, isInFront: view.modifier.isInFront)
      elements[index] = pairing.element
    }
  }
}

private final class DecoratedElement: Element {
  private let primary: Element
  private var secondary: Element?
  private var alignment: Alignment = .center
  private var isInFront: Bool = true

  init(primary: Element) { self.primary = primary }

  func update(secondary: Element?, alignment: Alignment, isInFront: Bool) {
    (self.secondary, self.alignment, self.isInFront) = (secondary, alignment, isInFront)
    reset(traits: primary.traits)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { primary.size(for: proposal) }

  override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
    primary.explicitGuide(key, for: proposal)
  }

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    primary.place(Placement(proposal: proposal), from: frame.origin, in: space)
    guard let secondary else { return }
    let placement: Placement = Placement(
      of: secondary, offered: ProposedViewSize(frame.size), in: primary.dimensions(for: proposal),
      alignment: alignment)
    secondary.place(placement, from: frame.origin, in: space)
  }

  override func paint(_ painter: Painter, grid: PixelGrid) {
    if !isInFront { secondary?.paint(painter, grid: grid) }
    primary.paint(painter, grid: grid)
    if isInFront { secondary?.paint(painter, grid: grid) }
  }
}
