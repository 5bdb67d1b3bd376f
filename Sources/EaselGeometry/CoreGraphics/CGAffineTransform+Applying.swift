extension CGAffineTransform {
  @inlinable
  package func apply(to point: Point) -> Point {
    let x: Double = a.native * point.x + c.native * point.y
    let y: Double = b.native * point.x + d.native * point.y
    return Point(x + tx.native, y + ty.native)
  }

  /// The transform that undoes this one; nil if this one flattens the plane.
  package var inverse: CGAffineTransform? {
    let determinant = a * d - b * c
    let linear = CGAffineTransform(
      a: d / determinant, b: -b / determinant, c: -c / determinant, d: a / determinant,
      tx: 0, ty: 0)
    let result = linear.translatedBy(x: -tx, y: -ty)
    return result.isFinite ? result : nil
  }

  package var isFinite: Bool {
    a.isFinite && b.isFinite && c.isFinite && d.isFinite && tx.isFinite && ty.isFinite
  }

  /// The most that any length is multiplied by: the larger singular value.
  package var greatestStretch: Double {
    let turning = Point((a + d).native, (b - c).native)
    let mirroring = Point((a - d).native, (b + c).native)
    return (turning.length + mirroring.length) / 2
  }

  /// This transform, acting about `anchor` in place of the origin.
  package func anchored(at anchor: CGPoint) -> CGAffineTransform {
    translatedBy(x: -anchor.x, y: -anchor.y)
      .concatenating(CGAffineTransform(translationX: anchor.x, y: anchor.y))
  }
}

extension CGPoint {
  public func applying(_ transform: CGAffineTransform) -> CGPoint {
    CGPoint(transform.apply(to: Point(self)))
  }

  public func equalTo(_ other: CGPoint) -> Bool { self == other }
}

extension CGSize {
  /// The size as a vector under `transform`, which leaves out the translation.
  public func applying(_ transform: CGAffineTransform) -> CGSize {
    CGSize(
      width: transform.a * width + transform.c * height,
      height: transform.b * width + transform.d * height)
  }

  public func equalTo(_ other: CGSize) -> Bool { self == other }
}

extension CGRect {
  /// The smallest rectangle that holds this one's corners under `transform`.
  public func applying(_ transform: CGAffineTransform) -> CGRect {
    isNull ? self : CGRect(Box(self).applying(transform))
  }
}
