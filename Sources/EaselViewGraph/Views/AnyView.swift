/// A view whose type is hidden. When the hidden type changes, it becomes a new view.
public nonisolated struct AnyView: View, PrimitiveView {
  let content: any View

  public init<V: View>(_ view: V) { content = (view as? AnyView)?.content ?? view }

  public init<V: View>(erasing view: V) { self.init(view) }

  @MainActor public static func _makeNode() -> _ViewNode<AnyView> { ErasedNode() }
}

private final class ErasedNode: _ViewNode<AnyView> {
  private var child: AnyObject?

  override func update(_ view: AnyView, in context: NodeContext, into elements: inout [Element]) {
    guard let context = context.descending(.erasures) else { return }
    update(content: view.content, in: context, into: &elements)
  }

  private func update<Content: View>(
    content: Content, in context: NodeContext, into elements: inout [Element]
  ) {
    let node = child as? _ViewNode<Content> ?? Content._makeNode()
    child = node
    node.update(content, in: context, into: &elements)
  }
}
