/// Which parts of a lazy stack's sections stay in sight while their section does.
public struct PinnedScrollableViews: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let sectionHeaders: Self = Self(rawValue: 1)
  public static let sectionFooters: Self = Self(rawValue: 2)
}

/// The room that a section's rows take in the layout.
final class SectionExtent {
  var rows: [ObjectIdentifier: WeakElement] = [:]

  /// How far a header or a footer must move to stay in sight, without leaving its rows.
  func pinning(of place: GeometryProxy, as role: SectionPart.Role, along axis: Axis) -> CGSize {
    rows = rows.filter { $0.value.element != nil }
    guard let window = place.bounds(of: .scrollView) else { return .zero }
    let room = rows.values.compactMap(\.element?.frame).reduce(CGRect.null) {
      $0.union($1)
    }.size[axis]
    let shift: CGFloat =
      role == .header
      ? window.origin[axis].clamped(min: 0, max: room)
      : (window.origin[axis] + window.size[axis] - place.size[axis]).clamped(min: -room, max: 0)
    let (width, height) = axis.pair(along: shift, across: 0)
    return CGSize(width: width, height: height)
  }
}

nonisolated struct SectionExtentModifier: ElementModifier {
  let extent: SectionExtent

  func placing(_ element: Element, in graph: Graph, content: () -> Void) {
    extent.rows[ObjectIdentifier(element)] = WeakElement(element: element)
    content()
  }
}

nonisolated extension View {
  /// What every lazy container does to its content.
  package func lazyContent(along axis: Axis, pinning views: PinnedScrollableViews) -> some View {
    windowed(along: axis).changingEnvironment {
      if let viewport = $0.viewport, $0.lazyViewports.last !== viewport {
        $0.lazyViewports.append(viewport)
      }
      if views != $0.sections.pinned || $0.sections.isInList {
        $0.sections.pinned = views
        $0.sections.pinningAxis = axis
        $0.sections.marginStyle = nil
      }
    }
  }
}
