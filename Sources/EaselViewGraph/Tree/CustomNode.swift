/// The state and behaviour of a node that is defined in another module, where `_ViewNode` cannot be
/// subclassed. A view's `_makeNode()` returns `.custom(TheNode())`.
@MainActor
package protocol CustomNode<Value> {
  associatedtype Value

  /// Brings the node up to date with `view`, and appends its elements.
  mutating func update(_ view: Value, in context: NodeContext, into elements: inout [Element])
}

extension _ViewNode {
  package static func custom(_ node: some CustomNode<Value>) -> _ViewNode<Value> {
    CustomNodeBox(node)
  }
}

private final class CustomNodeBox<Node: CustomNode>: _ViewNode<Node.Value> {
  private var node: Node

  init(_ node: Node) { self.node = node }

  override func update(_ view: Node.Value, in context: NodeContext, into elements: inout [Element])
  {
    node.update(view, in: context, into: &elements)
  }
}
