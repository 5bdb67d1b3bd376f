/// When the views below a node are made. It holds down to the next container, which resets it.
///
/// Whatever the policy, a node gives its children as one list of elements. Those that are not made are
/// in the list as placeholders.
package enum ChildPolicy: Equatable {
  /// All are made at once.
  case eager
  /// A `ForEach` makes only the items near the viewport of its scroll view. See ``ItemWindow``.
  case windowed(Axis)
  /// A body or a container is made only when it is asked for. See ``DeferredContent``.
  case deferred
  /// All are made at once, each in the environment of the place that shows it. See ``SubviewSlot``.
  case movable
}

nonisolated extension View {
  /// Has the `ForEach`es at the top of this view make their items on demand, if the scroll view around
  /// moves along `axis`.
  package func windowed(along axis: Axis) -> some View { Windowed(content: self, axis: axis) }
}

private nonisolated struct Windowed<Content: View>: PrimitiveView {
  let content: Content
  let axis: Axis

  @MainActor static func _makeNode() -> _ViewNode<Self> { WindowedNode() }
}

private final class WindowedNode<Content: View>: _ViewNode<Windowed<Content>> {
  private let content: _ViewNode<Content> = Content._makeNode()

  override func update(
    _ view: Windowed<Content>, in context: NodeContext, into elements: inout [Element]
  ) {
    var context = context
    let scrolls = context.environment.viewport?.axes.contains(
      view.axis == .vertical ? .vertical : .horizontal)
    context.childPolicy = scrolls == true ? .windowed(view.axis) : .eager
    content.update(view.content, in: context, into: &elements)
  }
}
