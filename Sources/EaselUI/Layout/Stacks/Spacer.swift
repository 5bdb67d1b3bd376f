/// Empty room that takes what the other views of a stack leave. Outside a stack it grows both ways.
public nonisolated struct Spacer: View, PrimitiveView, Sendable {
  /// Nil stands for the standard gap between views.
  public var minLength: CGFloat?

  public init(minLength: CGFloat? = nil) { self.minLength = minLength }

  @MainActor public static func _makeNode() -> _ViewNode<Spacer> { SpacerNode() }
}

private final class SpacerNode: _ViewNode<Spacer> {
  private let element: SpacerElement = SpacerElement()

  override func update(_ view: Spacer, in context: NodeContext, into elements: inout [Element]) {
    defer { elements.append(element) }
    let wanted = (
      view.minLength ?? ViewSpacing.standard, context.environment.stackAxis
    )
    guard element.revision == 0 || wanted != (element.minimum, element.axis) else { return }
    (element.minimum, element.axis) = wanted
    let ends: Edge.Set = context.environment.stackAxis.map { [$0.ends.start, $0.ends.end] } ?? .all
    element.reset(
      traits: Element.Traits(priority: -.infinity, spacing: ViewSpacing(closedEdges: ends)))
  }
}

private final class SpacerElement: Element {
  var minimum: CGFloat = 0
  var axis: Axis?

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    func length(_ side: Axis) -> CGFloat {
      axis == side.other ? 0 : max(proposal[side] ?? 0, minimum)
    }
    return CGSize(width: length(.horizontal), height: length(.vertical))
  }
}
