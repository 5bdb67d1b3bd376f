public enum HoverPhase: Equatable, Sendable {
  case active(CGPoint)
  case ended
}

nonisolated extension View {
  /// Calls `action` when the pointer comes over the view, and when it leaves.
  public func onHover(perform action: @escaping (Bool) -> Void) -> some View {
    modifier(HoverModifier(action: action))
  }

  /// Calls `action` whenever the pointer moves over the view, and when it leaves.
  public func onContinuousHover(
    coordinateSpace: CoordinateSpace = .local, perform action: @escaping (HoverPhase) -> Void
  ) -> some View {
    responding(
      HoverResponder(space: coordinateSpace) { action($0.map(HoverPhase.active) ?? .ended) })
  }
}

private nonisolated struct HoverModifier: ViewModifier {
  let action: (Bool) -> Void
  private var isInside: State<Bool> = State(wrappedValue: false)

  init(action: @escaping (Bool) -> Void) { self.action = action }

  @MainActor func body(content: Content) -> some View {
    content.onContinuousHover { phase in
      guard isInside.wrappedValue != (phase != .ended) else { return }
      isInside.wrappedValue.toggle()
      action(isInside.wrappedValue)
    }
  }
}
