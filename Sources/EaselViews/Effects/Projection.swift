import EaselDrawing

/// A 3×3 transform, which can give perspective. A point is the row (x, y, 1), multiplied from the left.
public struct ProjectionTransform: Equatable, Sendable {
  public var m11: CGFloat = 1
  public var m12: CGFloat = 0
  public var m13: CGFloat = 0
  public var m21: CGFloat = 0
  public var m22: CGFloat = 1
  public var m23: CGFloat = 0
  public var m31: CGFloat = 0
  public var m32: CGFloat = 0
  public var m33: CGFloat = 1

  public init() {}

  public init(_ m: CGAffineTransform) { self.init(Homography(m)) }

  init(_ map: Homography) {
    m11 = map.xAxis.x
    m12 = map.xAxis.y
    m13 = map.xAxis.z
    m21 = map.yAxis.x
    m22 = map.yAxis.y
    m23 = map.yAxis.z
    m31 = map.origin.x
    m32 = map.origin.y
    m33 = map.origin.z
  }

  package var homography: Homography {
    Homography(
      xAxis: [m11.native, m12.native, m13.native], yAxis: [m21.native, m22.native, m23.native],
      origin: [m31.native, m32.native, m33.native])
  }

  public var isIdentity: Bool { self == ProjectionTransform() }
  public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

  /// The transform that undoes this one, or this one unchanged if there is none.
  public func inverted() -> ProjectionTransform {
    homography.inverse.map(ProjectionTransform.init) ?? self
  }

  /// False, with no change, if there is no inverse.
  public mutating func invert() -> Bool {
    defer { self = inverted() }
    return homography.inverse != nil
  }

  public func concatenating(_ rhs: ProjectionTransform) -> ProjectionTransform {
    ProjectionTransform(homography.followed(by: rhs.homography))
  }
}

nonisolated extension View {
  /// Applies a projection about the view's top left corner.
  public func projectionEffect(_ transform: ProjectionTransform) -> some View {
    modifier(
      ProjectionEffect(anchor: .topLeading, animatableData: EmptyAnimatableData()) { _, _ in
        transform.homography
      })
  }

  /// Turns the view in space, and shows it as seen from a distance of its longer side over `perspective`.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center,
    anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some View {
    let turn: SIMD4<Double> = [axis.x.native, axis.y.native, axis.z.native, angle.radians]
    return modifier(
      ProjectionEffect(anchor: anchor, animatableData: AnimatableVector(turn)) { size, turn in
        let angle: Angle = .radians(turn.values.w)
        let direction: SIMD3<Double> = [turn.values.x, turn.values.y, turn.values.z]
        let length = (direction * direction).sum().squareRoot()
        guard length > 0 else { return Homography(.identity) }
        let nearness = perspective.native / max(size.width, size.height, 1).native
        /// Rodrigues' formula, with depth turned into what it adds to the divisor.
        func project(_ v: SIMD3<Double>, lifted: Double = 0) -> SIMD3<Double> {
          let k = direction / length
          let x = k.y * v.z - k.z * v.y
          let y = k.z * v.x - k.x * v.z
          let z = k.x * v.y - k.y * v.x
          var turned = v * cos(angle.radians)
          turned += SIMD3(x, y, z) * sin(angle.radians)
          turned += k * ((k * v).sum() * (1 - cos(angle.radians)))
          return SIMD3(turned.x, turned.y, -(turned.z + lifted) * nearness)
        }
        var origin = project([0, 0, -anchorZ.native], lifted: anchorZ.native)
        origin.z += 1
        return Homography(xAxis: project([1, 0, 0]), yAxis: project([0, 1, 0]), origin: origin)
      })
  }
}

nonisolated struct ProjectionEffect<Data: VectorArithmetic>: ElementModifier {
  let anchor: UnitPoint
  var animatableData: Data
  /// About the origin, for a view of the given size.
  let projection: (CGSize, Data) -> Homography

  private func projection(of frame: CGRect) -> Homography {
    let pivot = anchor.point(in: frame)
    return projection(frame.size, animatableData).acting(
      in: CGAffineTransform(translationX: pivot.x, y: pivot.y))
  }

  /// With no perspective, the content stays as sharp as under any other transform.
  func effect(on frame: CGRect) -> CGAffineTransform? { projection(of: frame).affine }

  func warp(on frame: CGRect, environment: EnvironmentValues) -> Homography? {
    guard effect(on: frame) == nil else { return nil }
    return projection(of: frame).acting(in: environment.isRightToLeft ? frame.mirror : .identity)
  }

  func paint(
    _ painter: Painter, frame: CGRect, environment: EnvironmentValues, content: (Painter) -> Void
  ) {
    guard let warp = warp(on: frame, environment: environment) else { return content(painter) }
    painter.layer(.projection(warp), content: content)
  }
}
