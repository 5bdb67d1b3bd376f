nonisolated extension View {
  /// Makes `shape`, laid over the view's frame, the area that takes touches. It changes no pixel.
  public func contentShape<S: Shape>(_ shape: S, eoFill: Bool = false) -> some View {
    modifier(ContentShape(shape: shape, eoFill: eoFill))
  }

  public func contentShape<S: Shape>(_ kind: ContentShapeKinds, _ shape: S, eoFill: Bool = false)
    -> some View
  {
    Group { if kind.contains(.interaction) { contentShape(shape, eoFill: eoFill) } else { self } }
  }

  /// With false, touches pass through the view.
  public func allowsHitTesting(_ enabled: Bool) -> some View {
    modifier(HitTestingRule(isEnabled: enabled))
  }
}

private nonisolated struct ContentShape<Outline: Shape>: ElementModifier {
  let shape: Outline
  let eoFill: Bool

  func adjust(_ traits: inout Element.Traits) { traits[HasContentShape.self] = true }

  func isHit(
    at point: CGPoint, on element: Element, environment: EnvironmentValues, by test: inout HitTest,
    content: (inout HitTest) -> Bool
  ) -> Bool {
    let frame = element.shownFrame
    let path = shape.path(
      in: CGRect(origin: .zero, size: frame.size), environment: environment)
    guard path.contains(CGPoint(x: point.x - frame.minX, y: point.y - frame.minY), eoFill: eoFill)
    else { return false }
    _ = content(&test)
    return true
  }
}

private nonisolated struct HitTestingRule: ElementModifier {
  let isEnabled: Bool

  func isHit(
    at point: CGPoint, on element: Element, environment: EnvironmentValues, by test: inout HitTest,
    content: (inout HitTest) -> Bool
  ) -> Bool { isEnabled && content(&test) }
}

/// What a content shape is for. Only `interaction` has a use in Easel.
public struct ContentShapeKinds: OptionSet, Sendable {
  public var rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let interaction: Self = Self(rawValue: 1)
  public static let dragPreview: Self = Self(rawValue: 2)
  public static let contextMenuPreview: Self = Self(rawValue: 4)
  public static let hoverEffect: Self = Self(rawValue: 8)
  public static let accessibility: Self = Self(rawValue: 16)
}
