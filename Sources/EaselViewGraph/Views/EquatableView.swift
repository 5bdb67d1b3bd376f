/// A view whose body is evaluated again only when it is unequal to the last, or its own state changes.
public nonisolated struct EquatableView<Content: View & Equatable>: View, PrimitiveView {
  public var content: Content

  public init(content: Content) { self.content = content }

  @MainActor public static func _makeNode() -> _ViewNode<Self> { EquatableNode() }
}

nonisolated extension View where Self: Equatable {
  public func equatable() -> EquatableView<Self> { EquatableView(content: self) }
}

private final class EquatableNode<Content: View & Equatable>: _ViewNode<EquatableView<Content>> {
  private let content: _ViewNode<Content> = Content._makeNode()
  private var kept: Content?

  override func update(
    _ view: EquatableView<Content>, in context: NodeContext, into elements: inout [Element]
  ) {
    if kept != view.content { kept = view.content }
    content.update(kept ?? view.content, in: context, into: &elements)
  }
}
