/// A view that is not made until something asks for it, as the content of a tab is. Until then an empty
/// element stands for it, and takes the traits that its modifiers give.
package final class DeferredContent {
  private enum Stage {
    case waiting, expanded, loaded
  }

  /// Whether it has a body, which may hold several views or give them traits.
  package let isExpandable: Bool
  private var stage: Stage = .waiting
  private let element: Element = Element()
  private weak var scope: Scope?

  /// Has the next update evaluate the body, and defer the views in that.
  package func expand() { advance(to: .expanded) }

  /// Has the next update make all of it.
  package func load() { advance(to: .loaded) }

  /// Gives true if the node is to make nothing yet. Otherwise `context` is ready for its content.
  @MainActor
  static func holdsBack(
    _ slot: inout DeferredContent?, isExpandable: Bool, context: inout NodeContext,
    into elements: inout [Element]
  ) -> Bool {
    let deferred = slot ?? DeferredContent(isExpandable: isExpandable, scope: context.scope)
    slot = deferred
    if deferred.stage == .loaded { context.childPolicy = .eager }
    guard deferred.stage == .waiting else { return false }
    deferred.element.traits[Reference.self] = Reference(content: deferred)
    elements.append(deferred.element)
    return true
  }

  private init(isExpandable: Bool, scope: Scope) {
    self.isExpandable = isExpandable
    self.scope = scope
  }

  private func advance(to stage: Stage) {
    self.stage = stage
    scope?.requestVisit()
  }

  fileprivate struct Reference: LayoutValueKey {
    weak var content: DeferredContent?

    static var defaultValue: Reference { Reference() }
  }
}

extension Subview {
  /// Nil once it has been made.
  package var deferred: DeferredContent? { element.traits[DeferredContent.Reference.self].content }
}
