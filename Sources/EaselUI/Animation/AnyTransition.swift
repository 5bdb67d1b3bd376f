/// A transition whose type is hidden, and the standard ones.
public struct AnyTransition: @unchecked Sendable {
  let apply: @MainActor (AnyView, TransitionPhase) -> AnyView
  /// For coming and for going: what is followed in place of the transaction's animation.
  private(set) var animations: (insertion: Animation??, removal: Animation??) = (nil, nil)

  @MainActor @preconcurrency public init<T: Transition>(_ transition: T) {
    apply = { AnyView(transition.apply(content: $0, phase: $1)) }
    animations = (transition._animation, transition._animation)
  }

  private init(look: @escaping @MainActor (AnyView, TransitionPhase) -> some View) {
    apply = { AnyView(look($0, $1)) }
  }

  /// The view comes and goes at once.
  public static let identity: AnyTransition = AnyTransition { view, _ in view }.animation(nil)
  public static let opacity: AnyTransition = AnyTransition { $0.opacity($1.isIdentity ? 1 : 0) }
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

  @MainActor @preconcurrency
  public static func modifier<E: ViewModifier>(active: E, identity: E) -> AnyTransition {
    AnyTransition { $0.modifier($1.isIdentity ? identity : active) }
  }

  public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
    var both = AnyTransition { view, phase in
      removal.apply(
        insertion.apply(view, phase == .willAppear ? phase : .identity),
        phase == .didDisappear ? phase : .identity)
    }
    both.animations = (insertion.animations.insertion, removal.animations.removal)
    return both
  }

  public func combined(with other: AnyTransition) -> AnyTransition {
    func either(_ first: Animation??, _ second: Animation??) -> Animation?? {
      first == .some(nil) ? second : second == .some(nil) || second == .none ? first : second
    }
    var both = AnyTransition { other.apply(apply($0, $1), $1) }
    both.animations = (
      either(animations.insertion, other.animations.insertion),
      either(animations.removal, other.animations.removal)
    )
    return both
  }

  public func animation(_ animation: Animation?) -> AnyTransition {
    var timed = self
    timed.animations = (.some(animation), .some(animation))
    return timed
  }

  @MainActor var transition: some Transition { ErasedTransition(erased: self) }
}

private struct ErasedTransition: Transition {
  let erased: AnyTransition

  var _animation: Animation?? { erased.animations.insertion }

  func body(content: Content, phase: TransitionPhase) -> some View {
    erased.apply(content.view, phase)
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
