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

/// A modifier whose body is evaluated for each frame of an animation.
public typealias AnimatableModifier = Animatable & ViewModifier

public nonisolated struct _ViewModifier_Content<Modifier: ViewModifier>: View {
  package let view: AnyView

  public var body: some View { view }
}

/// The modifier that changes nothing.
public nonisolated struct EmptyModifier: ViewModifier, Sendable {
  public static let identity: EmptyModifier = EmptyModifier()

  public init() {}

  public func body(content: Content) -> some View { content }
}

private final class CustomModifierNode<Base: View, Modifier: ViewModifier>: BodyNode<
  ModifiedContent<Base, Modifier>, Modifier.Body
>
{
  private var slots: _PropertySlots = _PropertySlots()
  private let valueAnimator: AnyAnimator<Modifier>? = AnyAnimator.ifAnimatable()

  override var nesting: NodeContext.Nesting? { .modifiers }

  override func prepare(_ view: ModifiedContent<Base, Modifier>, in context: NodeContext)
    -> ModifiedContent<Base, Modifier>
  {
    view.content.modifier(
      slots.install(
        in: valueAnimator?.show(view.modifier, in: context) ?? view.modifier, context: context))
  }

  override func evaluate(_ input: ModifiedContent<Base, Modifier>, in context: NodeContext) {
    body = input.modifier.body(content: _ViewModifier_Content(view: AnyView(input.content)))
  }
}
