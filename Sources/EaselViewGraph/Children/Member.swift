/// An element that is already made, as a view that can be wrapped in modifiers. It may be shown once.
package nonisolated struct Member: PrimitiveView, Identifiable {
  package let element: Element
  /// Makes the view differ whenever the element has changed.
  private let revision: Int

  package init(_ element: Element) {
    self.element = element
    revision = element.revision
  }

  package var id: ObjectIdentifier { ObjectIdentifier(element) }

  /// What `tag` gave it, or else the identifier that it has in a `ForEach`.
  package var tag: AnyHashable? {
    element.traits[Tag.self] ?? element.traits[Identifiers.self].last
  }

  @MainActor package static func _makeNode() -> _ViewNode<Member> { MemberNode() }
}

private final class MemberNode: _ViewNode<Member> {
  override func update(_ view: Member, in context: NodeContext, into elements: inout [Element]) {
    elements.append(view.element)
  }
}

/// Takes its content apart, for a view such as a picker that treats each piece by itself.
package nonisolated struct Members<Content: View, Result: View>: PrimitiveView {
  let content: Content
  let arrange: @MainActor ([Member]) -> Result

  package init(of content: Content, @ViewBuilder arrange: @escaping @MainActor ([Member]) -> Result)
  {
    self.content = content
    self.arrange = arrange
  }

  @MainActor package static func _makeNode() -> _ViewNode<Self> { MembersNode() }
}

private final class MembersNode<Content: View, Result: View>: _ViewNode<Members<Content, Result>> {
  private struct Arranged: View {
    let members: [Member]
    let arrange: @MainActor ([Member]) -> Result

    var body: Result { arrange(members) }
  }

  private let content: _ViewNode<Content> = Content._makeNode()
  private let result: _ViewNode<Arranged> = Arranged._makeNode()

  override func update(
    _ view: Members<Content, Result>, in context: NodeContext, into elements: inout [Element]
  ) {
    var pieces: [Element] = []
    var inner = context
    inner.environment.marksIdentifiers = true
    content.update(view.content, in: inner, into: &pieces)
    // The pieces keep the identifiers that the user gave them.
    inner.environment.marksIdentifiers = false
    result.update(
      Arranged(members: pieces.map(Member.init), arrange: view.arrange), in: inner,
      into: &elements)
  }
}
