extension AnyTransition {
  public static let scale: AnyTransition = scale(scale: 1e-5)
  /// In from the leading edge, and out by the trailing one.
  public static let slide: AnyTransition = asymmetric(
    insertion: move(edge: .leading), removal: move(edge: .trailing))

  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
    AnyTransition { $0.scaleEffect($1.isIdentity ? 1 : scale, anchor: anchor) }
  }

  public static func offset(_ offset: CGSize) -> AnyTransition {
    AnyTransition { $0.offset($1.isIdentity ? .zero : offset) }
  }

  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition {
    offset(CGSize(width: x, height: y))
  }

  /// By the view's own length, towards an edge.
  public static func move(edge: Edge) -> AnyTransition {
    AnyTransition { $0.modifier(EdgeShift(edge: edge, animatableData: $1.isIdentity ? 0 : 1)) }
  }

  /// In from an edge and out by the opposite one, fading.
  public static func push(from edge: Edge) -> AnyTransition {
    AnyTransition {
      $0.modifier(EdgeShift(edge: edge, animatableData: -$1.value)).opacity($1.isIdentity ? 1 : 0)
    }
  }
}

nonisolated struct EdgeShift: ElementModifier {
  let edge: Edge
  /// In lengths of the view.
  var animatableData: Double

  func effect(on frame: CGRect) -> CGAffineTransform? {
    let amount: CGFloat = edge == .top || edge == .leading ? -animatableData : animatableData
    return edge == .top || edge == .bottom
      ? CGAffineTransform(translationX: 0, y: amount * frame.height)
      : CGAffineTransform(translationX: amount * frame.width, y: 0)
  }
}
