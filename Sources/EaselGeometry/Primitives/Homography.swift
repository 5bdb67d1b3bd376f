/// A map of the plane that keeps lines straight, as perspective does.
///
/// A point (x, y) goes to x·`xAxis` + y·`yAxis` + `origin`, divided by its third component.
package struct Homography: Equatable, Sendable {
  package var xAxis: SIMD3<Double>
  package var yAxis: SIMD3<Double>
  package var origin: SIMD3<Double>

  package init(xAxis: SIMD3<Double>, yAxis: SIMD3<Double>, origin: SIMD3<Double>) {
    self.xAxis = xAxis
    self.yAxis = yAxis
    self.origin = origin
  }

  package init(_ map: CGAffineTransform) {
    self.init(
      xAxis: [map.a.native, map.b.native, 0], yAxis: [map.c.native, map.d.native, 0],
      origin: [map.tx.native, map.ty.native, 1])
  }

  package var isFinite: Bool { (xAxis + yAxis + origin).sum().isFinite }

  /// The same map as an affine one, if it has no perspective to speak of.
  package var affine: CGAffineTransform? {
    guard abs(xAxis.z) + abs(yAxis.z) < 1e-12 * origin.z else { return nil }
    let x = xAxis / origin.z
    let y = yAxis / origin.z
    let o = origin / origin.z
    return CGAffineTransform(a: x.x, b: x.y, c: y.x, d: y.y, tx: o.x, ty: o.y)
  }

  package func followed(by next: Homography) -> Homography {
    Homography(xAxis: next.map(xAxis), yAxis: next.map(yAxis), origin: next.map(origin))
  }

  /// This map as it looks from outside, if it acts in coordinates that `transform` leads out of.
  package func acting(in transform: CGAffineTransform) -> Homography {
    Homography(transform.inverted()).followed(by: self).followed(by: Homography(transform))
  }

  package var inverse: Homography? {
    func cross(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> SIMD3<Double> {
      let x = a.y * b.z - a.z * b.y
      let y = a.z * b.x - a.x * b.z
      let z = a.x * b.y - a.y * b.x
      return SIMD3(x, y, z)
    }
    let determinant = (xAxis * cross(yAxis, origin)).sum()
    let rows = [cross(yAxis, origin), cross(origin, xAxis), cross(xAxis, yAxis)]
      .map { $0 / determinant }
    let result = Homography(
      xAxis: SIMD3(rows.map(\.x)), yAxis: SIMD3(rows.map(\.y)), origin: SIMD3(rows.map(\.z)))
    return result.isFinite ? result : nil
  }

  /// Nil for a point that is behind the viewer.
  package func apply(to point: Point) -> Point? {
    let image = map([point.x, point.y, 1])
    return image.z > 0 ? Point(image.x / image.z, image.y / image.z) : nil
  }

  /// A box around the image of `box`, which is the whole plane if part of it is behind the viewer.
  package func apply(to box: Box) -> Box {
    if box.isEmpty { return box }
    var result: Box = .empty
    for corner in [box.low, box.high, Point(box.low.x, box.high.y), Point(box.high.x, box.low.y)] {
      guard let image = apply(to: corner) else { return .everything }
      result.include(image)
    }
    return result
  }

  private func map(_ vector: SIMD3<Double>) -> SIMD3<Double> {
    let planar = xAxis * vector.x + yAxis * vector.y
    return planar + origin * vector.z
  }
}
