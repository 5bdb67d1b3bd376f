nonisolated extension View {
  /// Has changes in the view follow `animation` whenever `value` changes.
  public func animation<V: Equatable>(_ animation: Animation?, value: V) -> some View {
    transaction(value: value) { if !$0.disablesAnimations { $0.animation = animation } }
  }

  /// Has all changes in the view follow `animation`.
  public func animation(_ animation: Animation?) -> some View {
    transaction { if !$0.disablesAnimations { $0.animation = animation } }
  }

  /// Alters the transaction of every change in the view.
  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
    TransactionTransformer<Self, Never>(content: self, trigger: nil, transform: transform)
  }

  /// Alters the transaction in the view whenever `value` changes.
  public func transaction<V: Equatable>(
    value: V, _ transform: @escaping (inout Transaction) -> Void
  ) -> some View {
    TransactionTransformer(content: self, trigger: value, transform: transform)
  }

  /// Animates the modifiers that `body` adds, and leaves the view itself as it would be.
  public func animation<V: View>(
    _ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> V
  ) -> some View {
    transaction({ if !$0.disablesAnimations { $0.animation = animation } }, body: body)
  }

  public func transaction<V: View>(
    _ transform: @escaping (inout Transaction) -> Void,
    @ViewBuilder body: (PlaceholderContentView<Self>) -> V
  ) -> some View {
    let inner: some View = transaction { $0 = Graph.current?.pass.transaction ?? $0 }
    return body(PlaceholderContentView(view: AnyView(inner))).transaction(transform)
  }
}

/// A change to the transaction. It acts when its content is updated, and again when that is placed.
final class TransactionRule {
  fileprivate var transform: (inout Transaction) -> Void = { _ in }
  /// The one pass in which it acts; nil for all.
  fileprivate var pass: Int?

  func applied(to transaction: Transaction, in graph: Graph) -> Transaction {
    var transaction = transaction
    if pass.map({ $0 == graph.pass.number }) ?? !graph.pass.isTick { transform(&transaction) }
    return transaction
  }
}

/// The rules on an element, the outermost first, for the container that sees it come or go.
enum TransactionRules: LayoutValueKey {
  static var defaultValue: [TransactionRule] { [] }
}

private nonisolated struct TransactionTransformer<Content: View, Trigger: Equatable>: PrimitiveView
{
  let content: Content
  let trigger: Trigger?
  let transform: (inout Transaction) -> Void

  @MainActor static func _makeNode() -> _ViewNode<Self> { TransactionTransformerNode() }
}

private final class TransactionTransformerNode<Content: View, Trigger: Equatable>: _ViewNode<
  TransactionTransformer<Content, Trigger>
>
{
  private let rule: TransactionRule = TransactionRule()
  private var trigger: Trigger?
  private var content: LazyNode<ModifiedContent<Content, TransactionPlacement>> = LazyNode()

  override func update(
    _ view: TransactionTransformer<Content, Trigger>, in context: NodeContext,
    into elements: inout [Element]
  ) {
    let graph = context.graph
    if view.trigger != nil {
      rule.pass = trigger != nil && trigger != view.trigger ? graph.pass.number : rule.pass ?? -1
    }
    trigger = view.trigger
    rule.transform = view.transform
    graph.with(rule.applied(to: graph.transaction, in: graph)) {
      content.update(
        view.content.modifier(TransactionPlacement(rule: rule)), in: context, into: &elements)
    }
  }
}

private nonisolated struct TransactionPlacement: ElementModifier {
  let rule: TransactionRule

  func adjust(_ traits: inout Element.Traits) { traits[TransactionRules.self].insert(rule, at: 0) }

  func placing(_ element: Element, in graph: Graph, content: () -> Void) {
    graph.with(rule.applied(to: graph.transaction, in: graph), content)
  }
}

nonisolated extension ViewModifier {
  /// The modifier, with its changes under `animation`.
  public func animation(_ animation: Animation?) -> some ViewModifier {
    transaction { if !$0.disablesAnimations { $0.animation = animation } }
  }

  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some ViewModifier {
    TransactionModifier(base: self, transform: transform)
  }
}

private nonisolated struct TransactionModifier<Base: ViewModifier>: ViewModifier {
  let base: Base
  let transform: (inout Transaction) -> Void

  @MainActor func body(content: Content) -> some View {
    content.transaction(transform) { $0.modifier(base) }
  }
}
