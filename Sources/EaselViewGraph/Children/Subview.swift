/// One of the views that some content is made of, as `Group(subviews:)` and `ForEach(subviews:)` give it.
///
/// Unlike SwiftUI's, it can be on the screen only once.
public nonisolated struct Subview: PrimitiveView, View, Identifiable {
  public struct ID: Hashable {
    fileprivate let element: ObjectIdentifier
  }

  package let element: Element
  /// Makes the view differ whenever the element has changed.
  private let revision: Int

  package init(_ element: Element) {
    self.element = element
    revision = element.revision
  }

  public var id: ID { ID(element: ObjectIdentifier(element)) }

  public var containerValues: ContainerValues { ContainerValues(of: element.traits) }

  /// What `tag` gave it, or else the identifier that it has in a `ForEach`.
  package var tag: AnyHashable? { element.traits.tag }

  /// Whether it stands for items of a lazy container that have not been made.
  package var isPlaceholder: Bool { element.traits.isPlaceholder }

  @MainActor public static func _makeNode() -> _ViewNode<Subview> { SubviewNode() }
}

extension Element.Traits {
  var tag: AnyHashable? { self[Tag.self] ?? self[ImplicitTag.self] ?? self[Identifiers.self].last }
}

private final class SubviewNode: _ViewNode<Subview> {
  override func update(_ view: Subview, in context: NodeContext, into elements: inout [Element]) {
    view.element.traits.slot?.show(in: context.environment, by: self)
    elements.append(view.element)
  }
}
