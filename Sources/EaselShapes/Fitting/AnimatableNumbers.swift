/// The animatable data of a shape with several parameters. Missing numbers count as zero.
public struct AnimatableNumbers: VectorArithmetic, Sendable {
  private var numbers: [Double]

  init(_ numbers: [Double]) { self.numbers = numbers }

  subscript(index: Int) -> Double { index < numbers.count ? numbers[index] : 0 }

  /// An empty list, which counts as zeros of any length.
  public static var zero: AnimatableNumbers { AnimatableNumbers([]) }

  /// Adds number to number.
  public static func + (lhs: Self, rhs: Self) -> Self { lhs.combined(with: rhs, by: +) }
  /// Subtracts number from number.
  public static func - (lhs: Self, rhs: Self) -> Self { lhs.combined(with: rhs, by: -) }
  public static func == (lhs: Self, rhs: Self) -> Bool { (lhs - rhs).numbers.allSatisfy(\.isZero) }

  /// Multiplies each number.
  public mutating func scale(by rhs: Double) { numbers = numbers.map { $0 * rhs } }

  /// The sum of the squares.
  public var magnitudeSquared: Double { numbers.reduce(0) { $0 + $1 * $1 } }

  private func combined(with other: Self, by operation: (Double, Double) -> Double) -> Self {
    AnimatableNumbers(
      (0..<max(numbers.count, other.numbers.count)).map { operation(self[$0], other[$0]) })
  }
}
