/// A reusable change to a view.
///
///     struct Framed: ViewModifier {
///       func body(content: Content) -> some View { content.padding().border(.gray) }
///     }
@MainActor @preconcurrency
public protocol ViewModifier {
  associatedtype Body: View
  /// Stands for the view that the modifier is applied to.
  typealias Content = _ViewModifier_Content<Self>

  @ViewBuilder func body(content: Content) -> Body

  /// Makes the node for this modifier on a view of the given type.
  static func _makeNode<Base: View>(on base: Base.Type) -> _ViewNode<ModifiedContent<Base, Self>>
}

extension ViewModifier {
  @MainActor public static func _makeNode<Base: View>(on base: Base.Type) -> _ViewNode<
    ModifiedContent<Base, Self>
  > {
    CustomModifierNode()
  }

  /// This modifier, followed by another.
  public nonisolated func concat<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

extension ViewModifier where Body == Never {
  public func body(content: Content) -> Never {
    preconditionFailure("\(Self.self) has no body to read")
  }
}

public nonisolated struct _ViewModifier_Content<Modifier: ViewModifier>: View {
  let view: AnyView

  public var body: some View { view }
}

/// The modifier that changes nothing.
public nonisolated struct EmptyModifier: ViewModifier, Sendable {
  public static let identity: EmptyModifier = EmptyModifier()

  public init() {}

  public func body(content: Content) -> some View { content }
}

private final class CustomModifierNode<Base: View, Modifier: ViewModifier>: _ViewNode<
  ModifiedContent<Base, Modifier>
>
{
  private var slots: _PropertySlots = _PropertySlots()
  private var body: LazyNode<Modifier.Body> = LazyNode()

  override func update(
    _ view: ModifiedContent<Base, Modifier>, in context: NodeContext, into elements: inout [Element]
  ) {
    guard let context = context.descending(\.modifiers) else { return }
    let modifier: Modifier = slots.install(in: view.modifier, environment: context.environment)
    body.update(
      modifier.body(content: _ViewModifier_Content(view: AnyView(view.content))), in: context,
      into: &elements)
  }
}
