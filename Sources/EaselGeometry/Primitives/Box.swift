/// An upright rectangle held as two corners, so that it can grow point by point.
@usableFromInline
package struct Box: Sendable {
  @usableFromInline package var low: Point
  @usableFromInline package var high: Point

  @inlinable package init(low: Point, high: Point) {
    self.low = low
    self.high = high
  }

  package init(_ rect: CGRect) {
    self.init(low: Point(rect.origin), high: Point(rect.origin))
    include(low + Point(rect.size.width.native, rect.size.height.native))
  }

  /// The box that holds no point.
  @inlinable package static var empty: Box {
    Box(low: Point(.infinity, .infinity), high: Point(-.infinity, -.infinity))
  }

  /// Larger than anything that can be drawn, and still safe to do sums with.
  package static var everything: Box { Box(low: .zero, high: .zero).expanded(by: 1e150) }

  @inlinable package var isEmpty: Bool { !(low.x <= high.x && low.y <= high.y) }
  @inlinable package var size: Point { high - low }

  @inlinable package mutating func include(_ point: Point) {
    low = Point(min(low.x, point.x), min(low.y, point.y))
    high = Point(max(high.x, point.x), max(high.y, point.y))
  }

  @inlinable package func contains(_ other: Box) -> Bool {
    low.x <= other.low.x && low.y <= other.low.y && other.high.x <= high.x && other.high.y <= high.y
  }

  @inlinable package func intersects(_ other: Box) -> Bool {
    low.x <= other.high.x && low.y <= other.high.y && other.low.x <= high.x && other.low.y <= high.y
  }

  @inlinable package func intersection(_ other: Box) -> Box {
    Box(
      low: Point(max(low.x, other.low.x), max(low.y, other.low.y)),
      high: Point(min(high.x, other.high.x), min(high.y, other.high.y)))
  }

  package func union(_ other: Box) -> Box {
    if other.isEmpty { return self }
    var box = self
    box.include(other.low)
    box.include(other.high)
    return box
  }

  @inlinable package func expanded(by margin: Double) -> Box {
    isEmpty ? self : Box(low: low - Point(margin, margin), high: high + Point(margin, margin))
  }

  /// The smallest box that holds this one's corners under `transform`.
  package func applying(_ transform: CGAffineTransform) -> Box {
    if isEmpty { return .empty }
    var result: Box = .empty
    result.include(transform.apply(to: low))
    result.include(transform.apply(to: high))
    result.include(transform.apply(to: Point(low.x, high.y)))
    result.include(transform.apply(to: Point(high.x, low.y)))
    return result
  }
}

extension CGRect {
  /// The box as a rectangle: the null rectangle if it is empty.
  package init(_ box: Box) {
    self =
      box.isEmpty
      ? .null : CGRect(x: box.low.x, y: box.low.y, width: box.size.x, height: box.size.y)
  }
}
