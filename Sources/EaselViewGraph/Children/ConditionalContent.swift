/// One of the two branches of an `if` or `switch`. A change of branch makes a new view.
public nonisolated struct _ConditionalContent<TrueContent, FalseContent> {
  enum Branch {
    case first(TrueContent)
    case second(FalseContent)
  }

  let branch: Branch
}

extension _ConditionalContent: View, PrimitiveView where TrueContent: View, FalseContent: View {
  @MainActor public static func _makeNode() -> _ViewNode<Self> { ConditionalNode() }
}

extension Optional: View where Wrapped: View {
  public var body: Never { preconditionFailure("an optional view has no body to read") }

  @MainActor public static func _makeNode() -> _ViewNode<Self> { OptionalNode() }
}

private final class ConditionalNode<First: View, Second: View>: _ViewNode<
  _ConditionalContent<First, Second>
>
{
  private var first: LazyNode<First> = LazyNode()
  private var second: LazyNode<Second> = LazyNode()

  override func update(
    _ view: _ConditionalContent<First, Second>, in context: NodeContext,
    into elements: inout [Element]
  ) {
    switch view.branch {
    case .first(let content):
      second.discard()
      first.update(content, in: context, into: &elements)
    case .second(let content):
      first.discard()
      second.update(content, in: context, into: &elements)
    }
  }
}

private final class OptionalNode<Wrapped: View>: _ViewNode<Wrapped?> {
  private var wrapped: LazyNode<Wrapped> = LazyNode()

  override func update(_ view: Wrapped?, in context: NodeContext, into elements: inout [Element]) {
    if let view { wrapped.update(view, in: context, into: &elements) } else { wrapped.discard() }
  }
}
