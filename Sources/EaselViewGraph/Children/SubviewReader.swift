/// Takes its content apart, for a view such as a picker that treats each piece by itself.
package nonisolated struct SubviewReader<Content: View, Result: View>: PrimitiveView {
  let content: Content
  /// Nil keeps that of the views around.
  let policy: ChildPolicy?
  /// May ask for deferred content. While it gives true, the content is updated again.
  let prepare: @MainActor ([Subview]) -> Bool
  let arrange: @MainActor ([Subview]) -> Result

  package init(
    of content: Content, policy: ChildPolicy? = .eager,
    prepare: @escaping @MainActor ([Subview]) -> Bool = { _ in false },
    @ViewBuilder arrange: @escaping @MainActor ([Subview]) -> Result
  ) {
    self.content = content
    self.policy = policy
    self.prepare = prepare
    self.arrange = arrange
  }

  @MainActor package static func _makeNode() -> _ViewNode<Self> { SubviewReaderNode() }
}

private final class SubviewReaderNode<Content: View, Result: View>: _ViewNode<
  SubviewReader<Content, Result>
>
{
  private struct Arranged: View {
    let subviews: [Subview]
    let arrange: @MainActor ([Subview]) -> Result

    var body: Result { arrange(subviews) }
  }

  private let content: _ViewNode<Content> = SubviewSlotNode()
  private let result: _ViewNode<Arranged> = Arranged._makeNode()

  override func update(
    _ view: SubviewReader<Content, Result>, in context: NodeContext, into elements: inout [Element]
  ) {
    var arranging = context
    arranging.childPolicy = .eager
    // A built-in view's own `ForEach` must leave the pieces with the identifiers that the user gave them.
    if view.policy != .movable { arranging.environment.marksIdentifiers = false }
    let start = elements.count
    let subviews = makeSubviews(of: view, in: context)
    result.update(
      Arranged(subviews: subviews, arrange: view.arrange), in: arranging, into: &elements)
    guard view.policy == .movable,
      subviews.contains(where: { $0.element.traits.slot?.hasMoved == true })
    else { return }
    // The environment in which each is shown is known only now.
    elements.removeSubrange(start...)
    let moved = makeSubviews(of: view, in: context)
    result.update(Arranged(subviews: moved, arrange: view.arrange), in: arranging, into: &elements)
  }

  private func makeSubviews(of view: SubviewReader<Content, Result>, in context: NodeContext)
    -> [Subview]
  {
    var context = context
    context.childPolicy = view.policy ?? context.childPolicy
    context.environment.marksIdentifiers = true
    if !context.environment.changesInSubviews.isEmpty && view.policy == .movable {
      context.environment.changesInSubviews = []
    }
    var subviews: [Subview]
    repeat {
      var pieces: [Element] = []
      content.update(view.content, in: context, into: &pieces)
      subviews = pieces.map(Subview.init)
    } while view.prepare(subviews) && !context.graph.pass.isTooDeep
    return subviews
  }
}
