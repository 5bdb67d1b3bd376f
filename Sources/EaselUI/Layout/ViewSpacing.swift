/// The gaps that a view would like around itself when a layout is given no spacing.
public struct ViewSpacing: Sendable {
  /// The gap between two ordinary views.
  static let standard: CGFloat = 8

  /// The edges that want no gap, as a spacer's do.
  var closedEdges: Edge.Set = []

  public static let zero: ViewSpacing = ViewSpacing(closedEdges: .all)

  public init() {}

  init(closedEdges: Edge.Set) { self.closedEdges = closedEdges }

  /// Takes on the preferences that `other` has at `edges`.
  public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
    closedEdges.formUnion(other.closedEdges.intersection(edges))
  }

  public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
    var result: ViewSpacing = self
    result.formUnion(other, edges: edges)
    return result
  }

  /// The gap between this view and the one after it.
  public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
    closedEdges.contains(axis.ends.end) || next.closedEdges.contains(axis.ends.start)
      ? 0 : Self.standard
  }
}
