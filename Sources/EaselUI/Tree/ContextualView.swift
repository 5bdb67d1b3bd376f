/// A built-in view whose body depends on the environment, and which has no state.
nonisolated protocol ContextualView: PrimitiveView {
  associatedtype Resolved: View

  @MainActor @ViewBuilder func body(in environment: EnvironmentValues) -> Resolved
}

extension ContextualView {
  @MainActor public static func _makeNode() -> _ViewNode<Self> { ContextualNode() }
}

private final class ContextualNode<Content: ContextualView>: _ViewNode<Content> {
  private var body: LazyNode<Content.Resolved> = LazyNode()

  override func update(_ view: Content, in context: NodeContext, into elements: inout [Element]) {
    body.update(view.body(in: context.environment), in: context, into: &elements)
  }
}
