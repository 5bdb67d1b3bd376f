/// A view or a modifier, with a modifier applied to it.
public nonisolated struct ModifiedContent<Content, Modifier> {
  public var content: Content
  public var modifier: Modifier

  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }
}

extension ModifiedContent: Equatable where Content: Equatable, Modifier: Equatable {}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
  public var body: Never { preconditionFailure("a modified view has no body to read") }

  @MainActor public static func _makeNode() -> _ViewNode<Self> {
    Modifier._makeNode(on: Content.self)
  }
}

extension ModifiedContent: ViewModifier where Content: ViewModifier, Modifier: ViewModifier {
  @MainActor public static func _makeNode<Base: View>(on base: Base.Type) -> _ViewNode<
    ModifiedContent<Base, Self>
  > {
    ConcatenationNode()
  }
}

nonisolated extension View {
  public func modifier<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

private final class ConcatenationNode<Base: View, First: ViewModifier, Second: ViewModifier>:
  _ViewNode<ModifiedContent<Base, ModifiedContent<First, Second>>>
{
  private var applied: LazyNode<ModifiedContent<ModifiedContent<Base, First>, Second>> = LazyNode()

  override func update(
    _ view: ModifiedContent<Base, ModifiedContent<First, Second>>, in context: NodeContext,
    into elements: inout [Element]
  ) {
    applied.update(
      view.content.modifier(view.modifier.content).modifier(view.modifier.modifier), in: context,
      into: &elements)
  }
}
