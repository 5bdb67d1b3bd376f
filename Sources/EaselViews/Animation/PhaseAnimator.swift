/// A view that is animated from each of some phases to the next, and back to the first.
public nonisolated struct PhaseAnimator<Phase: Equatable, Content: View>: View {
  /// Lets a run in progress use the newest phases and animations.
  private final class Stepper {
    let index: Tracked<Int> = Tracked(0)
    var animations: [() -> Animation?] = []
    var next: AnyCancellable?

    func step(endlessly: Bool) {
      guard animations.count > 1, let clock = Graph.current?.clock else { return }
      let target = (index.untracked + 1) % animations.count
      let animation = animations[target]()
      withAnimation(animation) { index.value = target }
      guard endlessly || target != 0 else { return }
      next = clock.after(max(animation?.logicalDuration ?? 0, 1.0 / 60)) { [weak self] in
        self?.step(endlessly: endlessly)
      }
    }
  }

  private let phases: [Phase]
  private var trigger: AnyEquatable?
  private let content: (Phase) -> Content
  private let animation: (Phase) -> Animation?
  private var stepper: State<Stepper> = State(wrappedValue: Stepper())

  /// Goes round without end.
  public init(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    self.phases = Array(phases.prefix(10_000))
    self.content = content
    self.animation = animation
  }

  /// Goes round once whenever `trigger` changes.
  public init(
    _ phases: some Sequence<Phase>, trigger: some Equatable,
    @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    self.init(phases, content: content, animation: animation)
    self.trigger = AnyEquatable(trigger)
  }

  @MainActor public var body: some View {
    let stepper = stepper.wrappedValue
    stepper.animations = phases.map { phase in { [animation] in animation(phase) } }
    if phases.isEmpty { Diagnostics.warn("a PhaseAnimator has no phases, so it shows nothing") }
    let shown = phases.prefix(stepper.index.value + 1).last.map(content)
    return ValueObserver(content: shown, value: trigger) { old, new in
      guard old != nil || new == nil else { return nil }
      stepper.step(endlessly: new == nil)
      return AnyCancellable { stepper.next = nil }
    }
  }
}

nonisolated extension View {
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    let placeholder: PlaceholderContentView<Self> = PlaceholderContentView(view: AnyView(self))
    return PhaseAnimator(phases, content: { content(placeholder, $0) }, animation: animation)
  }

  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    let placeholder: PlaceholderContentView<Self> = PlaceholderContentView(view: AnyView(self))
    return PhaseAnimator(
      phases, trigger: trigger, content: { content(placeholder, $0) }, animation: animation)
  }
}
