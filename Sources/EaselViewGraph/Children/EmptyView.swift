/// A view that shows nothing and takes no place in a layout.
public nonisolated struct EmptyView: View, PrimitiveView, Sendable {
  public init() {}

  @MainActor public static func _makeNode() -> _ViewNode<EmptyView> { _ViewNode() }
}
