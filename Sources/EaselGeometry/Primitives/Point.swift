/// A position or a displacement, with the arithmetic that `CGPoint` lacks.
@usableFromInline
package struct Point: Equatable, Sendable, BitwiseCopyable {
  @usableFromInline package var x: Double
  @usableFromInline package var y: Double

  @inlinable package init(_ x: Double, _ y: Double) {
    self.x = x
    self.y = y
  }
  @inlinable package init(_ point: CGPoint) { self.init(point.x.native, point.y.native) }

  /// The unit vector at `angle` radians.
  package init(angle: Double) { self.init(cos(angle), sin(angle)) }

  @inlinable package static var zero: Point { Point(0, 0) }

  @inlinable package static func == (p: Point, q: Point) -> Bool { p.x == q.x && p.y == q.y }
  @inlinable package static func + (p: Point, q: Point) -> Point { Point(p.x + q.x, p.y + q.y) }
  @inlinable package static func - (p: Point, q: Point) -> Point { Point(p.x - q.x, p.y - q.y) }
  @inlinable package static func * (p: Point, k: Double) -> Point { Point(p.x * k, p.y * k) }
  @inlinable package static prefix func - (p: Point) -> Point { Point(-p.x, -p.y) }

  @inlinable package func dot(_ other: Point) -> Double { x * other.x + y * other.y }

  /// Positive when `other` is turned from this vector towards ``perpendicular``.
  @inlinable package func cross(_ other: Point) -> Double { x * other.y - y * other.x }

  /// This vector after a quarter turn, which looks clockwise where y points down.
  @inlinable package var perpendicular: Point { Point(-y, x) }

  @inlinable package var isFinite: Bool { x.isFinite && y.isFinite }

  @inlinable package var length: Double {
    let squared: Double = dot(self)
    return squared < .infinity ? squared.squareRoot() : hypot(x, y)
  }

  /// The unit vector along this one; nil if it is too short to have a direction.
  @inlinable package var direction: Point? {
    let length: Double = length
    return length > 1e-150 && length < .infinity ? self * (1 / length) : nil
  }

  /// The point `fraction` of the way to `other`.
  @inlinable package func mixed(with other: Point, _ fraction: Double) -> Point {
    self + (other - self) * fraction
  }
}

extension CGPoint {
  package init(_ point: Point) { self.init(x: point.x, y: point.y) }
}
