/// The numbers of a built-in effect, as animatable data.
package struct Amounts<Vector: SIMD<Double>>: VectorArithmetic {
  package var values: Vector

  package init(_ values: Vector) { self.values = values }

  package static var zero: Amounts { Amounts(Vector()) }
  package static func + (lhs: Amounts, rhs: Amounts) -> Amounts { Amounts(lhs.values + rhs.values) }
  package static func - (lhs: Amounts, rhs: Amounts) -> Amounts { Amounts(lhs.values - rhs.values) }

  package mutating func scale(by rhs: Double) { values *= rhs }

  package var magnitudeSquared: Double { (values * values).sum() }
}
