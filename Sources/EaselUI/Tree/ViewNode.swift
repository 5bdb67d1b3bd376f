/// What lasts of a view from one frame to the next: its identity, and with that its state.
///
/// Views are values, made anew for each frame. Nodes form a tree of the same structure, and turn
/// each new value into the ``Element``s that a layout arranges. A node may give no element (an
/// empty view), one (a stack) or many (a group). This base class gives none.
@MainActor
public class _ViewNode<Value> {
  /// Brings the node up to date with `view`, and appends its elements.
  func update(_ view: Value, in context: NodeContext, into elements: inout [Element]) {}
}

/// A child node that is made when first needed, so that a view may contain its own type.
@MainActor
struct LazyNode<Content: View> {
  private var node: _ViewNode<Content>?

  mutating func update(_ view: Content, in context: NodeContext, into elements: inout [Element]) {
    let node: _ViewNode<Content> = node ?? Content._makeNode()
    self.node = node
    node.update(view, in: context, into: &elements)
  }

  /// Ends the child's identity.
  mutating func discard() { node = nil }
}

/// The node of a view that has a body.
final class CompositeNode<Content: View>: _ViewNode<Content> {
  private var slots: _PropertySlots = _PropertySlots()
  private var body: LazyNode<Content.Body> = LazyNode()

  override func update(_ view: Content, in context: NodeContext, into elements: inout [Element]) {
    guard let context = context.descending(\.bodies) else { return }
    body.update(
      slots.install(in: view, environment: context.environment).body, in: context, into: &elements)
  }
}
