/// A view that is made anew for each frame, from a value that follows keyframes.
public nonisolated struct KeyframeAnimator<Value, KeyframePath: Keyframes<Value>, Content: View>:
  View, PrimitiveView
{
  fileprivate let initialValue: Value
  fileprivate let trigger: AnyEquatable?
  fileprivate let isRepeating: Bool
  fileprivate let content: (Value) -> Content
  fileprivate let keyframes: (Value) -> KeyframePath

  /// Runs once, from the value that it has reached, whenever `trigger` changes.
  public init(
    initialValue: Value, trigger: some Equatable,
    @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
  ) {
    self.initialValue = initialValue
    self.trigger = AnyEquatable(trigger)
    isRepeating = false
    self.content = content
    self.keyframes = keyframes
  }

  /// Runs again and again, or with `repeating` false stands at the start.
  public init(
    initialValue: Value, repeating: Bool = true, @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
  ) {
    self.initialValue = initialValue
    trigger = nil
    isRepeating = repeating
    self.content = content
    self.keyframes = keyframes
  }

  @MainActor public static func _makeNode() -> _ViewNode<Self> { KeyframeNode() }
}

nonisolated extension View {
  public func keyframeAnimator<Value>(
    initialValue: Value, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    let placeholder: PlaceholderContentView<Self> = PlaceholderContentView(view: AnyView(self))
    return KeyframeAnimator(
      initialValue: initialValue, trigger: trigger, content: { content(placeholder, $0) },
      keyframes: keyframes)
  }

  public func keyframeAnimator<Value>(
    initialValue: Value, repeating: Bool = true,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    let placeholder: PlaceholderContentView<Self> = PlaceholderContentView(view: AnyView(self))
    return KeyframeAnimator(
      initialValue: initialValue, repeating: repeating, content: { content(placeholder, $0) },
      keyframes: keyframes)
  }
}

/// A value of any equatable type.
struct AnyEquatable: Equatable {
  private let value: Any
  private let equals: (Any) -> Bool

  init<Value: Equatable>(_ value: Value) {
    self.value = value
    equals = { $0 as? Value == value }
  }

  static func == (lhs: AnyEquatable, rhs: AnyEquatable) -> Bool { lhs.equals(rhs.value) }
}

private final class KeyframeNode<Value, Path: Keyframes<Value>, Content: View>: BodyNode<
  KeyframeAnimator<Value, Path, Content>, Content
>
{
  private var trigger: AnyEquatable?
  private var run: (timeline: KeyframeTimeline<Value>, start: Double)?

  override func evaluate(_ input: KeyframeAnimator<Value, Path, Content>, in context: NodeContext) {
    let now = context.graph.clock.now
    if input.trigger == nil {
      let timeline = KeyframeTimeline(
        input.initialValue, keyframes: input.keyframes(input.initialValue))
      run = (timeline, input.isRepeating ? run?.start ?? now : now)
    } else if trigger != nil && trigger != input.trigger {
      let reached = run.map { $0.timeline.value(time: now - $0.start) } ?? input.initialValue
      run = (KeyframeTimeline(reached, keyframes: input.keyframes(reached)), now)
    }
    trigger = input.trigger
    var value = input.initialValue
    if let (timeline, start) = run {
      let loops = input.isRepeating && timeline.duration > 0
      value = timeline.value(
        time: loops ? (now - start).truncatingRemainder(dividingBy: timeline.duration) : now - start
      )
      if loops || (trigger != nil && now - start < timeline.duration) {
        context.graph.visitNextFrame(context.scope, evaluating: true)
      }
    }
    body = input.content(value)
  }
}
