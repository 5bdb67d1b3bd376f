/// A way to size and arrange a list of views. Call a layout like a function to make a view of it.
public protocol Layout: Animatable {
  /// What the layout keeps between calls.
  associatedtype Cache = Void
  typealias Subviews = LayoutSubviews

  static var layoutProperties: LayoutProperties { get }

  func makeCache(subviews: Subviews) -> Cache

  /// Called when the layout or its subviews may have changed.
  func updateCache(_ cache: inout Cache, subviews: Subviews)

  /// The gaps that the whole would like around itself.
  func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize

  /// Calls `place` on each subview. `bounds` has the size that was the answer to `proposal`.
  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)

  /// Where the whole has a guide; nil leaves that to the subviews.
  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize,
    subviews: Subviews, cache: inout Cache
  ) -> CGFloat?

  func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
    cache: inout Cache
  ) -> CGFloat?
}

extension Layout {
  public static var layoutProperties: LayoutProperties { LayoutProperties() }

  public func updateCache(_ cache: inout Cache, subviews: Subviews) {
    cache = makeCache(subviews: subviews)
  }

  public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
    subviews.reduce(ViewSpacing()) { $0.union($1.spacing) }
  }

  public func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize,
    subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

  public func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
    cache: inout Cache
  ) -> CGFloat? { nil }

  /// A type that is both a view and a layout is taken as the view.
  @_disfavoredOverload
  public func callAsFunction<V: View>(@ViewBuilder _ content: () -> V) -> some View {
    ArrangedView(layout: self, content: content())
  }
}

extension Layout where Cache == Void {
  public func makeCache(subviews: Subviews) {}
}

/// What a layout tells its subviews about itself.
public struct LayoutProperties: Sendable {
  /// The axis along which a spacer in the layout expands; nil for both.
  public var stackOrientation: Axis?
  /// False for a layout known to have no `explicitAlignment`, which saves asking it.
  var mayDefineGuides: Bool = true

  public init() {}

  package init(builtInStack axis: Axis?) {
    stackOrientation = axis
    mayDefineGuides = false
  }
}

private nonisolated struct ArrangedView<Arrangement: Layout, Content: View>: ContainerView {
  let layout: Arrangement
  let content: Content
}
