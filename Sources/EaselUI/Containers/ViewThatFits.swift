/// The first of some views whose ideal size fits what is offered, or else the last.
public nonisolated struct ViewThatFits<Content: View>: View, PrimitiveView {
  fileprivate let axes: Axis.Set
  fileprivate let content: Content

  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.content = content()
  }

  @MainActor public static func _makeNode() -> _ViewNode<Self> { FittingNode() }
}

private final class FittingNode<Content: View>: _ViewNode<ViewThatFits<Content>> {
  private let content: _ViewNode<Content> = Content._makeNode()
  private let element: FittingElement = FittingElement()

  override func update(
    _ view: ViewThatFits<Content>, in context: NodeContext, into elements: inout [Element]
  ) {
    var choices: [Element] = []
    content.update(view.content, in: context, into: &choices)
    element.update(choices.map(Member.init), axes: view.axes)
    elements.append(element)
  }
}

private final class FittingElement: Element {
  private var choices: [Member] = []
  private var axes: Axis.Set = []
  private var shown: Element?

  func update(_ choices: [Member], axes: Axis.Set) {
    guard axes != self.axes || !areSame(choices, self.choices) else { return }
    self.choices = choices
    self.axes = axes
    reset(traits: Traits())
  }

  private func choice(for proposal: ProposedViewSize) -> Element? {
    let fitting: Member? = choices.first { choice in
      let ideal = choice.element.size(
        for: ProposedViewSize(
          width: axes.contains(.horizontal) ? nil : proposal.width,
          height: axes.contains(.vertical) ? nil : proposal.height))
      return (!axes.contains(.horizontal) || ideal.width <= proposal.width ?? .infinity)
        && (!axes.contains(.vertical) || ideal.height <= proposal.height ?? .infinity)
    }
    return (fitting ?? choices.last)?.element
  }

  override var children: [Element] { shown.map { [$0] } ?? [] }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    choice(for: proposal)?.size(for: proposal) ?? .zero
  }

  override func placeChildren(for proposal: ProposedViewSize, in space: Space) {
    shown = choice(for: proposal)
    if let shown { place(shown, at: Placement(proposal: proposal), in: space) }
  }
}
