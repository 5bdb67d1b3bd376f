/// An animation whose progress your own code works out.
///
/// Easel runs it once on the number 1, at 240 steps a second for up to a minute, and has every value follow that.
public protocol CustomAnimation: Hashable {
  /// How much of the change `value` has been made after `time`; nil once it is over.
  func animate<V: VectorArithmetic>(
    value: V, time: TimeInterval, context: inout AnimationContext<V>
  ) -> V?
}

public struct AnimationContext<Value: VectorArithmetic> {
  public var state: AnimationState<Value> = AnimationState()
  public var isLogicallyComplete: Bool = false
  public var environment: EnvironmentValues { EnvironmentValues() }
}

public protocol AnimationStateKey {
  associatedtype Value

  static var defaultValue: Value { get }
}

/// What a custom animation keeps from one step to the next.
public struct AnimationState<Value: VectorArithmetic> {
  private var values: [ObjectIdentifier: Any] = [:]

  public init() {}

  public subscript<K: AnimationStateKey>(key: K.Type) -> K.Value {
    get { values[ObjectIdentifier(key)].flatMap { $0 as? K.Value } ?? K.defaultValue }
    set { values[ObjectIdentifier(key)] = newValue }
  }
}

extension Animation {
  public init<A: CustomAnimation>(_ base: A) { self.init(curve: .custom(SampledAnimation(base))) }

  public func animate<V: VectorArithmetic>(
    value: V, time: TimeInterval, context: inout AnimationContext<V>
  ) -> V? {
    time < duration ? value.scaled(by: progress(at: time)) : nil
  }
}

struct SampledAnimation: Hashable {
  private static let rate: Double = 240

  private var samples: [Double] = []

  init(_ animation: some CustomAnimation) {
    var context: AnimationContext<Double> = AnimationContext()
    while duration < 60, let next = animation.animate(value: 1.0, time: duration, context: &context)
    {
      samples.append(next)
    }
  }

  var duration: Double { Double(samples.count) / Self.rate }

  func progress(at time: Double) -> Double {
    let place = (time * Self.rate).clamped(to: 0...Double(samples.count))
    func sample(_ index: Int) -> Double { index < samples.count ? samples[index] : 1 }
    return sample(Int(place)).interpolated(
      towards: sample(Int(place) + 1), amount: place - place.rounded(.down))
  }
}
