/// How a view looks before it appears and after it has gone, which an animation leads from and to.
@MainActor @preconcurrency
public protocol Transition {
  associatedtype Body: View
  typealias Content = PlaceholderContentView<Self>

  @ViewBuilder func body(content: Content, phase: TransitionPhase) -> Body

  /// The animation that it follows in place of the transaction's.
  var _animation: Animation?? { get }
}

extension Transition {
  public var _animation: Animation?? { nil }

  public func apply<V: View>(content: V, phase: TransitionPhase) -> some View {
    StyleBody(self) { $0.body(content: Content(view: AnyView(content)), phase: phase) }
  }

  public func combined<T: Transition>(with other: T) -> some Transition {
    AnyTransition(self).combined(with: AnyTransition(other)).transition
  }

  public func animation(_ animation: Animation?) -> some Transition {
    AnyTransition(self).animation(animation).transition
  }
}

/// Stands for the view that something is applied to.
public nonisolated struct PlaceholderContentView<Value>: View {
  package let view: AnyView

  package init(view: AnyView) { self.view = view }

  public var body: some View { view }
}

public enum TransitionPhase: Hashable, Sendable {
  case willAppear, identity, didDisappear

  public var isIdentity: Bool { self == .identity }

  /// −1, 0 or 1, in the order of the cases.
  public var value: Double { self == .willAppear ? -1 : self == .identity ? 0 : 1 }
}

nonisolated extension View {
  /// Sets how the view comes and goes under an animation. The default is to fade.
  public func transition(_ t: AnyTransition) -> some View {
    layoutValue(key: TransitionChoice.self, value: t)
  }

  @_disfavoredOverload @MainActor @preconcurrency
  public func transition<T: Transition>(_ transition: T) -> some View {
    self.transition(AnyTransition(transition))
  }
}

enum TransitionChoice: LayoutValueKey {
  static var defaultValue: AnyTransition { .opacity }
}
