/// Reacts to a value when the view appears and whenever the value changes, once all is placed.
package nonisolated struct ValueObserver<Content: View, Value: Equatable>: PrimitiveView {
  package let content: Content
  package let value: Value
  var onEnd: (() -> Void)?
  /// What it returns is kept until the next change, or until the view goes.
  let react: (_ old: Value?, _ new: Value) -> AnyCancellable?

  package init(
    content: Content, value: Value, onEnd: (() -> Void)? = nil,
    react: @escaping (_ old: Value?, _ new: Value) -> AnyCancellable?
  ) {
    self.content = content
    self.value = value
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

/// The time from a view's appearing to its going, which is when this object is released.
private final class Life<Value: Equatable> {
  private weak var graph: Graph?
  var onEnd: (() -> Void)?
  /// The first element of the view, if it has any.
  weak var element: Element?
  /// In a lazy container, the scroll view in which it must show before it counts as having appeared.
  weak var viewport: ScrollViewport?
  var next: (value: Value, react: (Value?, Value) -> AnyCancellable?)?
  private var last: Value?
  private var work: AnyCancellable?

  init(in graph: Graph) { self.graph = graph }

  deinit {
    guard last != nil else { return }
    graph?.actions.append { [work, onEnd] in
      work?.cancel()
      onEnd?()
    }
  }

  /// Reacts to the newest value. False if the view has yet to be seen, as in a tab that is not chosen.
  func catchUp() -> Bool {
    guard last != nil || isInSight else { return false }
    guard let (value, react) = next.take(), last != .some(value) else { return true }
    let old = last
    last = .some(value)
    work?.cancel()
    work = react(old, value)
    return true
  }

  private var isInSight: Bool {
    guard let element else { return true }
    guard element.space != nil else { return false }
    guard let window = viewport?.element?.globalFrame else { return true }
    return element.globalFrame.insetBy(dx: -1, dy: -1).intersects(window)
  }
}

private final class ValueObserverNode<Content: View, Value: Equatable>: _ViewNode<
  ValueObserver<Content, Value>
>
{
  private let content: _ViewNode<Content> = Content._makeNode()
  private var life: Life<Value>?
  private var value: Value?

  override func update(
    _ view: ValueObserver<Content, Value>, in context: NodeContext, into elements: inout [Element]
  ) {
    let start = elements.count
    content.update(view.content, in: context, into: &elements)
    let life = life ?? Life(in: context.graph)
    self.life = life
    life.onEnd = view.onEnd
    life.element = elements[start...].first
    guard value != .some(view.value) else { return }
    if value == nil { life.viewport = context.environment.lazyViewport }
    let isWaiting = life.next != nil
    value = view.value
    life.next = (view.value, view.react)
    guard !isWaiting else { return }
    context.graph.actions.append { [weak life, weak graph = context.graph] in
      if life?.catchUp() == false {
        graph?[Appearances.self].waiting.append { [weak life] in life?.catchUp() ?? true }
      }
    }
  }
}

private final class Appearances: GraphFeature {
  var waiting: [() -> Bool] = []

  func actionsWillRun() {
    let due = waiting
    waiting = []
    waiting += due.filter { !$0() }
  }
}
