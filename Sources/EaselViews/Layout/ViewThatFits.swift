/// The first of some views whose ideal size fits what is offered, or else the last.
public nonisolated struct ViewThatFits<Content: View>: View, PrimitiveView {
  fileprivate let axes: Axis.Set
  fileprivate let content: Content

  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.content = content()
  }

  @MainActor public static func _makeNode() -> _ViewNode<Self> { .custom(FittingNode()) }
}

private struct FittingNode<Content: View>: CustomNode {
  private let content: _ViewNode<Content> = Content._makeNode()
  private let fitting: FittingContent = FittingContent()
  private let element: Element

  init() { element = CustomElement(fitting) }

  func update(
    _ view: ViewThatFits<Content>, in context: NodeContext, into elements: inout [Element]
  ) {
    elements.append(element)
    var context = context
    context.childPolicy = .eager
    var children: [Element] = []
    content.update(view.content, in: context, into: &children)
    let choices = children.map(Subview.init)
    guard view.axes != fitting.axes || !areSame(choices, fitting.choices) else { return }
    fitting.choices = choices
    fitting.axes = view.axes
    element.reset(traits: Element.Traits())
  }
}

private final class FittingContent: ElementContent {
  var choices: [Subview] = []
  var axes: Axis.Set = []
  private var shown: Element?

  private func choice(for proposal: ProposedViewSize) -> Element? {
    let fitting: Subview? = choices.first { choice in
      let ideal = choice.element.size(
        for: ProposedViewSize(
          width: axes.contains(.horizontal) ? nil : proposal.width,
          height: axes.contains(.vertical) ? nil : proposal.height))
      return (!axes.contains(.horizontal) || ideal.width <= proposal.width ?? .infinity)
        && (!axes.contains(.vertical) || ideal.height <= proposal.height ?? .infinity)
    }
    return (fitting ?? choices.last)?.element
  }

  var children: [Element] { shown.map { [$0] } ?? [] }

  func measure(_ proposal: ProposedViewSize) -> CGSize {
    choice(for: proposal)?.size(for: proposal) ?? .zero
  }

  func placeChildren(of element: Element, for proposal: ProposedViewSize, in space: Space) {
    shown = choice(for: proposal)
    if let shown { element.place(shown, at: Placement(proposal: proposal), in: space) }
  }
}
