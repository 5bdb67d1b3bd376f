/// A built-in view whose body depends on the clock, or on what it kept from earlier frames.
package nonisolated protocol StatefulView: PrimitiveView {
  associatedtype Storage
  associatedtype Resolved: View

  static func makeStorage() -> Storage

  @MainActor func body(updating storage: inout Storage, in context: NodeContext) -> Resolved
}

extension StatefulView {
  @MainActor public static func _makeNode() -> _ViewNode<Self> { StatefulNode() }
}

private final class StatefulNode<Content: StatefulView>: BodyNode<Content, Content.Resolved> {
  private var storage: Content.Storage = Content.makeStorage()

  override func evaluate(_ input: Content, in context: NodeContext) {
    body = input.body(updating: &storage, in: context)
  }
}
