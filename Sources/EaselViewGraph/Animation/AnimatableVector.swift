/// The numbers of a built-in effect, as animatable data.
package struct AnimatableVector<Vector: SIMD<Double>>: VectorArithmetic {
  package var values: Vector

  package init(_ values: Vector) { self.values = values }

  package static var zero: AnimatableVector { AnimatableVector(Vector()) }
  package static func + (lhs: AnimatableVector, rhs: AnimatableVector) -> AnimatableVector {
    AnimatableVector(lhs.values + rhs.values)
  }
  package static func - (lhs: AnimatableVector, rhs: AnimatableVector) -> AnimatableVector {
    AnimatableVector(lhs.values - rhs.values)
  }

  package mutating func scale(by rhs: Double) { values *= rhs }

  package var magnitudeSquared: Double { (values * values).sum() }
}
