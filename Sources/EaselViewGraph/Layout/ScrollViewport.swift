/// The part of a scroll view's content that shows, as the views inside know it.
package final class ScrollViewport {
  package let place: ElementPlace = ElementPlace()
  /// Scrolls further by a distance, with no animation, when the content has moved by as much.
  package var shiftContent: (Axis, CGFloat) -> Void = { _, _ in }
  package var axes: Axis.Set = []
  /// The size inside the margins, once that is known.
  package let innerSize: Tracked<CGSize?> = Tracked(nil)

  package init() {}

  /// It has the scroll view's frame, and holds the content.
  package var element: Element? { place.element }
}

private enum NearestViewport: EnvironmentKey, ScreenLocal {
  static var defaultValue: ScrollViewport? { nil }
}

private enum LazyViewports: EnvironmentKey, ScreenLocal {
  static var defaultValue: [ScrollViewport] { [] }
}

extension EnvironmentValues {
  /// That of the scroll view around.
  package var viewport: ScrollViewport? {
    get { self[NearestViewport.self] }
    set { self[NearestViewport.self] = newValue }
  }

  /// Those of the lazy containers and tab views around. A view has appeared only while it shows in them all.
  package var lazyViewports: [ScrollViewport] {
    get { self[LazyViewports.self] }
    set { self[LazyViewports.self] = newValue }
  }
}
