/// The part of a scroll view's content that shows, as the views inside know it.
package final class ScrollViewport {
  /// It has the scroll view's frame, and holds the content.
  package weak var element: Element?
  package var axes: Axis.Set = []
  /// The size inside the margins, once that is known.
  package let innerSize: Tracked<CGSize?> = Tracked(nil)

  package init() {}
}

private enum NearestViewport: EnvironmentKey, ScreenLocal {
  static var defaultValue: ScrollViewport? { nil }
}

private enum LazyViewport: EnvironmentKey, ScreenLocal {
  static var defaultValue: ScrollViewport? { nil }
}

extension EnvironmentValues {
  /// That of the scroll view around.
  package var viewport: ScrollViewport? {
    get { self[NearestViewport.self] }
    set { self[NearestViewport.self] = newValue }
  }

  /// That of the scroll view around the nearest lazy container.
  package var lazyViewport: ScrollViewport? {
    get { self[LazyViewport.self] }
    set { self[LazyViewport.self] = newValue }
  }
}
