nonisolated extension View {
  /// Makes `shape`, laid over the view's frame, the area that takes touches. It changes no pixel.
  public func contentShape<S: Shape>(_ shape: S, eoFill: Bool = false) -> some View {
    modifier(ContentShape(shape: shape, eoFill: eoFill))
  }

  /// With false, touches pass through the view.
  public func allowsHitTesting(_ enabled: Bool) -> some View {
    modifier(HitTestingRule(isEnabled: enabled))
  }
}

enum HasContentShape: LayoutValueKey {
  static var defaultValue: Bool { false }
}

private nonisolated struct ContentShape<Outline: Shape>: ElementModifier {
  let shape: Outline
  let eoFill: Bool

  func adjust(_ traits: inout Element.Traits) { traits[HasContentShape.self] = true }

  func isHit(
    at point: CGPoint, on element: Element, environment: EnvironmentValues, by test: inout HitTest,
    content: (inout HitTest) -> Bool
  ) -> Bool {
    let frame: CGRect = element.shownFrame
    let path: Path = shape.path(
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
