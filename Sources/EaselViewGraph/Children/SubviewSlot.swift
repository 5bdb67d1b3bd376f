/// A branch of some content that gives one ``Subview``. It is made before the place that shows it is
/// known, and is then updated again in the environment of that place, so that `subview.font(.title)` works.
final class SubviewSlot {
  /// Whether it is shown in another environment than it was last updated in.
  private(set) var hasMoved: Bool = false
  private var destination: EnvironmentValues?
  private weak var shownBy: AnyObject?
  private weak var scope: Scope?
  /// Handing down the same storage again spares the content all work.
  private var cached: (source: EnvironmentValues, result: EnvironmentValues)?

  /// Only the first node that shows it has a say.
  func show(in environment: EnvironmentValues, by node: AnyObject) {
    guard shownBy == nil || shownBy === node else { return }
    shownBy = node
    guard destination?.isIdentical(to: environment) != true else { return }
    destination = environment
    cached = nil
    hasMoved = true
    scope?.requestVisit()
  }

  @MainActor
  func update(
    in context: NodeContext, into elements: inout [Element],
    branch: (NodeContext, inout [Element]) -> Void
  ) {
    var context = context
    scope = context.scope
    hasMoved = false
    context.environment = moved(context.environment)
    let start = elements.count
    branch(context, &elements)
    if elements.count == start + 1 {
      elements[start].traits[Reference.self] = Reference(slot: self)
    } else if destination != nil {
      // Each of its subviews now has a place of its own.
      destination = nil
      scope?.requestVisit()
    }
  }

  /// The destination, with the changes that the content's own modifiers made on the way to this branch.
  private func moved(_ source: EnvironmentValues) -> EnvironmentValues {
    guard var result = destination else { return source }
    if let cached, cached.source.isIdentical(to: source) { return cached.result }
    for change in source.changesInSubviews { change(&result) }
    result.marksIdentifiers = true
    cached = (source, result)
    return result
  }

  fileprivate struct Reference: LayoutValueKey {
    weak var slot: SubviewSlot?

    static var defaultValue: Reference { Reference() }
  }
}

/// Gives a view a slot while the policy is ``ChildPolicy/movable``.
final class SubviewSlotNode<Content: View>: _ViewNode<Content> {
  private let content: _ViewNode<Content> = Content._makeNode()
  private lazy var slot: SubviewSlot = SubviewSlot()

  override func update(_ view: Content, in context: NodeContext, into elements: inout [Element]) {
    guard context.childPolicy == .movable else {
      return content.update(view, in: context, into: &elements)
    }
    slot.update(in: context, into: &elements) { content.update(view, in: $0, into: &$1) }
  }
}

extension Element.Traits {
  var slot: SubviewSlot? { self[SubviewSlot.Reference.self].slot }
}

private enum ChangesInSubviewsKey: EnvironmentKey, ScreenLocal {
  static var defaultValue: [(inout EnvironmentValues) -> Void] { [] }
}

extension EnvironmentValues {
  /// The environment modifiers between a reader of subviews and here, the outermost first.
  var changesInSubviews: [(inout EnvironmentValues) -> Void] {
    get { self[ChangesInSubviewsKey.self] }
    set { self[ChangesInSubviewsKey.self] = newValue }
  }
}
