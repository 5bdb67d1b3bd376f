/// A screen, and the part of it that its bars leave. Outside a navigation container there is none.
package final class SafeArea {
  package let outer: ElementPlace = ElementPlace()
  package let inner: ElementPlace = ElementPlace()

  package init() {}
}

nonisolated extension View {
  /// Has the view reach under the bars of a navigation container, where it touches them.
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all)
    -> some View
  {
    IgnoringSafeArea(content: self, edges: regions.contains(.container) ? edges : [])
  }

  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View {
    ignoresSafeArea(edges: edges)
  }
}

private nonisolated struct IgnoringSafeArea<Content: View>: ContextualView {
  let content: Content
  let edges: Edge.Set

  @MainActor func body(in environment: EnvironmentValues) -> some View {
    if let area = environment.safeArea {
      content.modifier(SafeAreaExpansion(area: area, edges: edges))
    } else {
      content
    }
  }
}

private nonisolated struct SafeAreaExpansion: ElementModifier {
  /// Known only while the element is being placed.
  final class Overhang {
    var top: CGFloat = 0
    var bottom: CGFloat = 0
  }

  let area: SafeArea
  let edges: Edge.Set
  let reach: Overhang = Overhang()

  func placing(_ element: Element, in graph: Graph, content: () -> Void) {
    if let outer = area.outer.element?.frame, let inner = area.inner.element?.frame {
      reach.top =
        edges.contains(.top) && abs(element.frame.minY - inner.minY) < 0.5
        ? inner.minY - outer.minY : 0
      reach.bottom =
        edges.contains(.bottom) && abs(element.frame.maxY - inner.maxY) < 0.5
        ? outer.maxY - inner.maxY : 0
    }
    content()
    reach.top = 0
    reach.bottom = 0
  }

  func placement(of child: Element, in size: CGSize, for proposal: ProposedViewSize) -> Placement {
    guard reach.top + reach.bottom > 0 else { return Placement(proposal: proposal) }
    let room = CGSize(width: size.width, height: size.height + reach.top + reach.bottom)
    var placement = Placement(
      of: child, offered: ProposedViewSize(room), in: ViewDimensions(size: room), alignment: .center
    )
    placement.origin.y -= reach.top
    return placement
  }
}

private enum SafeAreaKey: EnvironmentKey, ScreenLocal {
  static var defaultValue: SafeArea? { nil }
}

extension EnvironmentValues {
  package var safeArea: SafeArea? {
    get { self[SafeAreaKey.self] }
    set { self[SafeAreaKey.self] = newValue }
  }
}
