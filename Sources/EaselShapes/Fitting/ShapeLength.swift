/// A length in a shape: so many points, or a fraction of the shorter side of the shape's frame.
public struct ShapeLength: Hashable, Sendable {
  // A length is the sum of both parts, so an animation can pass from one kind to the other.
  var points: Double = 0
  var fraction: Double = 0

  /// No length, which as a radius leaves a corner sharp.
  public static let zero: ShapeLength = ShapeLength()

  /// A length that stays the same at any size.
  public static func points(_ points: Double) -> ShapeLength { ShapeLength(points: points) }

  /// A length that grows with the shape.
  public static func fraction(_ fraction: Double) -> ShapeLength { ShapeLength(fraction: fraction) }

  /// Never negative, and never more than a hundred sides.
  func resolved(side: Double) -> Double { (points + fraction * side).limited(to: 0...100 * side) }
}
