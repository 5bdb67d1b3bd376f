import EaselGeometry

/// The colour that a mark has at each point.
package enum Paint: Equatable, Sendable {
  case color(RGBA)
  indirect case gradient(GradientPaint)
  /// An image, repeated over the plane.
  indirect case tiles(ImagePattern, opacity: Float)

  var isFinite: Bool {
    switch self {
    case .color: true
    case .gradient(let gradient): gradient.isFinite
    case .tiles(let image, _): image.isFinite
    }
  }

  /// The same paint with every alpha multiplied by `factor`.
  package func opacity(_ factor: Float) -> Paint {
    switch self {
    case .color(let color): return .color(color.opacity(factor))
    case .tiles(let image, let opacity): return .tiles(image, opacity: opacity * factor)
    case .gradient(var gradient):
      gradient.ramp = gradient.ramp.opacity(factor)
      return .gradient(gradient)
    }
  }
}

/// A colour ramp laid over the plane.
package struct GradientPaint: Equatable, Sendable {
  /// Where the ramp's locations 0 and 1 lie.
  package enum Geometry: Equatable, Sendable {
    case linear(start: Point, end: Point)
    case radial(center: Point, startRadius: Double, endRadius: Double)
    /// Clockwise from the right, in radians. Outside a part turn, the nearer end's colour shows.
    case angular(center: Point, start: Double, end: Double)
  }

  /// What is painted beyond locations 0 and 1.
  package enum Spread: Sendable {
    case pad, repeating, mirrored
  }

  package var ramp: Ramp
  package var geometry: Geometry
  package var spread: Spread
  /// From the coordinates of the geometry to those of the mark. It makes circles into ellipses.
  package var transform: CGAffineTransform = .identity

  fileprivate var isFinite: Bool {
    switch geometry {
    case .linear(let start, let end): start.isFinite && end.isFinite
    case .radial(let center, let start, let end), .angular(let center, let start, let end):
      center.isFinite && (end - start).isFinite && transform.isFinite
    }
  }

  package init(ramp: Ramp, geometry: Geometry, spread: Spread = .pad) {
    self.ramp = ramp
    self.geometry = geometry
    self.spread = spread
  }
}
