/// The circumstances of a change of state.
public struct Transaction: Sendable {
  public var animation: Animation?
  public var disablesAnimations: Bool = false

  /// That of the change now being made.
  @TaskLocal static var current: Transaction = Transaction()

  public init() {}
  public init(animation: Animation?) { self.animation = animation }
}

/// Makes the changes in `body` under `transaction`.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result)
  rethrows -> Result
{
  try Transaction.$current.withValue(transaction, operation: body)
}

/// Makes the changes in `body` under an animation.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result)
  rethrows -> Result
{
  try withTransaction(Transaction(animation: animation), body)
}

nonisolated extension View {
  /// Has changes in the view follow `animation` whenever `value` changes.
  public func animation<V: Equatable>(_ animation: Animation?, value: V) -> some View {
    modifier(AnimationRule(animation: animation, trigger: value))
  }

  /// Has all changes in the view follow `animation`.
  public func animation(_ animation: Animation?) -> some View {
    modifier(AnimationRule(animation: animation, trigger: nil))
  }
}

private nonisolated struct AnimationRule: ElementModifier {
  let animation: Animation?
  let trigger: (any Equatable)?
}
