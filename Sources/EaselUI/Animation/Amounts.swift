/// The numbers of a built-in effect, as animatable data.
struct Amounts<Vector: SIMD<Double>>: VectorArithmetic {
  var values: Vector

  init(_ values: Vector) { self.values = values }

  static var zero: Amounts { Amounts(Vector()) }
  static func + (lhs: Amounts, rhs: Amounts) -> Amounts { Amounts(lhs.values + rhs.values) }
  static func - (lhs: Amounts, rhs: Amounts) -> Amounts { Amounts(lhs.values - rhs.values) }

  mutating func scale(by rhs: Double) { values *= rhs }

  var magnitudeSquared: Double { (values * values).sum() }
}
