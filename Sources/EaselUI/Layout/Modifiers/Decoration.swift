import EaselDrawing

enum DecorationRole {
  case background, overlay, mask
}

/// Pairs each element of its content with a second view, which does not change the element's size.
///
/// The second view is offered that size. If it is several views, they make a `ZStack`.
nonisolated struct Decoration<Secondary: View>: ViewModifier {
  typealias Body = Never

  enum Source {
    case ready(Secondary)
    /// Made from the element once that is placed, when its preferences are known.
    case deferred((Element) -> Secondary)
  }

  let role: DecorationRole
  let alignment: Alignment
  let secondary: Source

  init(_ role: DecorationRole, alignment: Alignment, secondary: Source) {
    (self.role, self.alignment, self.secondary) = (role, alignment, secondary)
  }

  @MainActor static func _makeNode<Base: View>(on base: Base.Type) -> _ViewNode<
    ModifiedContent<Base, Self>
  > { DecorationNode() }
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
    if Secondary.self == EmptyView.self && view.modifier.role != .mask { return }
    var context: NodeContext = context
    context.environment.stackAxis = nil
    var previous: Companions<ObjectIdentifier, Pairing> = pairings.takeAll()
    for index in start..<elements.count {
      let primary: Element = elements[index]
      let pairing: Pairing = previous.take(ObjectIdentifier(primary)) ?? Pairing(primary: primary)
      pairings.append(pairing, for: ObjectIdentifier(primary))
      pairing.element.isMirrored = context.environment.isRightToLeft
      pairing.element.update(role: view.modifier.role, alignment: view.modifier.alignment) {
        [node = pairing.secondary, source = view.modifier.secondary, context] in
        var members: [Element] = []
        switch source {
        case .ready(let secondary): node.update(secondary, in: context, into: &members)
        case .deferred(let make): node.update(make(primary), in: context, into: &members)
        }
        return members.count > 1
          ? ContainerElement(ZStackLayout(), children: members) : members.first
      }
      elements[index] = pairing.element
    }
  }
}

private final class DecoratedElement: Element {
  private let primary: Element
  private var secondary: Element?
  private var makeSecondary: @MainActor () -> Element? = { nil }
  private var alignment: Alignment = .center
  private var role: DecorationRole = .overlay

  init(primary: Element) { self.primary = primary }

  func update(
    role: DecorationRole, alignment: Alignment, makeSecondary: @escaping @MainActor () -> Element?
  ) {
    (self.role, self.alignment, self.makeSecondary) = (role, alignment, makeSecondary)
    reset(traits: primary.traits)
  }

  override var children: [Element] {
    (role == .background ? [secondary, primary] : [primary, secondary]).compactMap { $0 }
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { primary.size(for: proposal) }

  override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
    primary.explicitGuide(key, for: proposal)
  }

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    place(primary, at: Placement(proposal: proposal), in: space)
    secondary = makeSecondary()
    guard let secondary else { return }
    let offer: ProposedViewSize = ProposedViewSize(frame.size)
    place(
      secondary,
      at: Placement(
        of: secondary, offered: offer, in: primary.dimensions(for: proposal), alignment: alignment),
      in: space)
  }

  override func paint(_ painter: Painter, grid: PixelGrid) {
    guard role == .mask else {
      for child in children { child.paint(painter, grid: grid) }
      return
    }
    let mask: Layer = painter.sheet { secondary?.paint($0, grid: grid) }
    painter.layer(.mask(mask, isInverted: false)) { primary.paint($0, grid: grid) }
  }
}
