/// Reacts to a value when the view appears and whenever the value changes, once all is placed.
package nonisolated struct ValueObserver<Content: View, Value: Equatable>: PrimitiveView {
  package let content: Content
  package let value: Value
  /// Whether it ends when the view goes out of sight in a lazy container, and starts again on its return.
  let followsVisibility: Bool
  let onEnd: (() -> Void)?
  /// What it returns is kept until the next change, or until the view goes.
  let react: (_ old: Value?, _ new: Value) -> AnyCancellable?

  package init(
    content: Content, value: Value, followsVisibility: Bool = false, onEnd: (() -> Void)? = nil,
    react: @escaping (_ old: Value?, _ new: Value) -> AnyCancellable?
  ) {
    self.content = content
    self.value = value
    self.followsVisibility = followsVisibility
    self.onEnd = onEnd
    self.react = react
  }

  @MainActor package static func _makeNode() -> _ViewNode<Self> { ValueObserverNode() }
}

/// Gives any value an equality.
package struct DiffedValue<Value>: Equatable {
  package let value: Value

  package init(value: Value) { self.value = value }

  package static func == (lhs: DiffedValue, rhs: DiffedValue) -> Bool {
    areSame(lhs.value, rhs.value)
  }
}

private final class ValueObserverNode<Content: View, Value: Equatable>: _ViewNode<
  ValueObserver<Content, Value>
>
{
  private let content: _ViewNode<Content> = Content._makeNode()
  private var lifetime: ViewLifetime<Value>?

  override func update(
    _ view: ValueObserver<Content, Value>, in context: NodeContext, into elements: inout [Element]
  ) {
    let start = elements.count
    content.update(view.content, in: context, into: &elements)
    let lifetime = lifetime ?? ViewLifetime(followsVisibility: view.followsVisibility, in: context)
    self.lifetime = lifetime
    lifetime.onEnd = view.onEnd
    lifetime.elements = elements[start...].map(WeakElement.init)
    lifetime.observe(view.value, react: view.react, in: context.graph)
  }
}
