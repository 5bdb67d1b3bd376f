/// A built-in view whose body depends on the environment, and which has no state.
package nonisolated protocol ContextualView: PrimitiveView {
  associatedtype Resolved: View

  @MainActor @ViewBuilder func body(in environment: EnvironmentValues) -> Resolved
}

extension ContextualView {
  @MainActor public static func _makeNode() -> _ViewNode<Self> { ContextualNode() }
}

private final class ContextualNode<Content: ContextualView>: BodyNode<Content, Content.Resolved> {
  override var readsEnvironment: Bool { true }

  override func evaluate(_ input: Content, in context: NodeContext) {
    body = input.body(in: context.environment)
  }
}
