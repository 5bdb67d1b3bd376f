// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Core Animation's 4×4 transform. A point is the row (x, y, z, 1), multiplied from the left.
public struct CATransform3D: Sendable {
  public var m11: CGFloat = 0
  public var m12: CGFloat = 0
  public var m13: CGFloat = 0
  public var m14: CGFloat = 0
  public var m21: CGFloat = 0
  public var m22: CGFloat = 0
  public var m23: CGFloat = 0
  public var m24: CGFloat = 0
  public var m31: CGFloat = 0
  public var m32: CGFloat = 0
  public var m33: CGFloat = 0
  public var m34: CGFloat = 0
  public var m41: CGFloat = 0
  public var m42: CGFloat = 0
  public var m43: CGFloat = 0
  public var m44: CGFloat = 0

  public init() {}

  fileprivate init(_ rows: [[CGFloat]]) {
    m11 = rows[0][0]
    m12 = rows[0][1]
    m13 = rows[0][2]
    m14 = rows[0][3]
    m21 = rows[1][0]
    m22 = rows[1][1]
    m23 = rows[1][2]
    m24 = rows[1][3]
    m31 = rows[2][0]
    m32 = rows[2][1]
    m33 = rows[2][2]
    m34 = rows[2][3]
    m41 = rows[3][0]
    m42 = rows[3][1]
    m43 = rows[3][2]
    m44 = rows[3][3]
  }

  fileprivate var rows: [[CGFloat]] {
    [[m11, m12, m13, m14], [m21, m22, m23, m24], [m31, m32, m33, m34], [m41, m42, m43, m44]]
  }
}

public let CATransform3DIdentity: CATransform3D = CATransform3DMakeScale(1, 1, 1)

public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
  var result = CATransform3D()
  result.m11 = sx
  result.m22 = sy
  result.m33 = sz
  result.m44 = 1
  return result
}

public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat)
  -> CATransform3D
{
  var result = CATransform3DIdentity
  result.m41 = tx
  result.m42 = ty
  result.m43 = tz
  return result
}

public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
  -> CATransform3D
{
  let length = hypot(hypot(x, y), z)
  guard length > 0 else { return CATransform3DIdentity }
  let axis = [x / length, y / length, z / length]
  let cross = [
    [0, axis[2], -axis[1]], [-axis[2], 0, axis[0]], [axis[1], -axis[0], 0],
  ]
  var rows = CATransform3DMakeScale(cos(angle), cos(angle), cos(angle)).rows
  for row in 0..<3 {
    for column in 0..<3 {
      rows[row][column] += (1 - cos(angle)) * axis[row] * axis[column]
      rows[row][column] += sin(angle) * cross[row][column]
    }
  }
  return CATransform3D(rows)
}

public func CATransform3DMakeAffineTransform(_ m: CGAffineTransform) -> CATransform3D {
  CATransform3D([[m.a, m.b, 0, 0], [m.c, m.d, 0, 0], [0, 0, 1, 0], [m.tx, m.ty, 0, 1]])
}

/// `a`, followed by `b`.
public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
  let right = b.rows
  return CATransform3D(
    a.rows.map { (row: [CGFloat]) in
      (0..<4).map { (column: Int) in (0..<4).reduce(0) { $0 + row[$1] * right[$1][column] } }
    })
}

public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat)
  -> CATransform3D
{
  CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat)
  -> CATransform3D
{
  CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

public func CATransform3DRotate(
  _ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
  CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

extension ProjectionTransform {
  /// What the transform does to the plane where z is 0.
  public init(_ m: CATransform3D) {
    self.init()
    m11 = m.m11
    m12 = m.m12
    m13 = m.m14
    m21 = m.m21
    m22 = m.m22
    m23 = m.m24
    m31 = m.m41
    m32 = m.m42
    m33 = m.m44
  }
}

extension CGPoint {
  public func applying(_ m: ProjectionTransform) -> CGPoint {
    m.homography.apply(to: Point(self)).map(CGPoint.init) ?? self
  }
}
