/// What lasts of a view from one frame to the next: its identity, and with that its state.
///
/// Views are values, made anew when state changes. Nodes form a tree of the same structure, and turn
/// each new value into the ``Element``s that a layout arranges. A node may give no element (an
/// empty view), one (a stack) or many (a group). This base class gives none.
@MainActor
public class _ViewNode<Value> {
  /// Brings the node up to date with `view`, and appends its elements.
  package func update(_ view: Value, in context: NodeContext, into elements: inout [Element]) {}
}

/// A child node that is made when first needed, so that a view may contain its own type.
@MainActor
struct LazyNode<Content: View> {
  private var node: _ViewNode<Content>?

  mutating func update(_ view: Content, in context: NodeContext, into elements: inout [Element]) {
    let node = node ?? Content._makeNode()
    self.node = node
    node.update(view, in: context, into: &elements)
  }

  /// Ends the child's identity.
  mutating func discard() { node = nil }
}
