/// A transition whose type is hidden, and the standard ones.
public struct AnyTransition: @unchecked Sendable {
  package let apply: @MainActor (AnyView, TransitionPhase) -> AnyView
  /// For coming and for going: what is followed in place of the transaction's animation.
  package private(set) var animations: (insertion: Animation??, removal: Animation??) = (nil, nil)

  @MainActor @preconcurrency public init<T: Transition>(_ transition: T) {
    apply = { AnyView(transition.apply(content: $0, phase: $1)) }
    animations = (transition._animation, transition._animation)
  }

  package init(look: @escaping @MainActor (AnyView, TransitionPhase) -> some View) {
    apply = { AnyView(look($0, $1)) }
  }

  /// The view comes and goes at once.
  public static let identity: AnyTransition = AnyTransition { view, _ in view }.animation(nil)
  public static let opacity: AnyTransition = AnyTransition { $0.opacity($1.isIdentity ? 1 : 0) }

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
