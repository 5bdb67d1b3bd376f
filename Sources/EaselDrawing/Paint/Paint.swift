import EaselGeometry

/// The colour that a mark has at each point.
package enum Paint: Sendable {
  case color(RGBA)
  case gradient(GradientPaint)

  var isFinite: Bool {
    guard case .gradient(let gradient) = self else { return true }
    switch gradient.geometry {
    case .linear(let start, let end): return start.isFinite && end.isFinite
    case .radial(let center, let start, let end): return center.isFinite && (end - start).isFinite
    }
  }

  /// The same paint with every alpha multiplied by `factor`.
  package func opacity(_ factor: Float) -> Paint {
    switch self {
    case .color(let color): return .color(color.opacity(factor))
    case .gradient(var gradient):
      gradient.ramp = gradient.ramp.opacity(factor)
      return .gradient(gradient)
    }
  }
}

/// A colour ramp laid over the plane.
package struct GradientPaint: Sendable {
  /// Where the ramp's locations 0 and 1 lie.
  package enum Geometry: Sendable {
    case linear(start: Point, end: Point)
    case radial(center: Point, startRadius: Double, endRadius: Double)
  }

  /// What is painted beyond locations 0 and 1.
  package enum Spread: Sendable {
    case pad, repeating, mirrored
  }

  package var ramp: Ramp
  package var geometry: Geometry
  package var spread: Spread

  package init(ramp: Ramp, geometry: Geometry, spread: Spread = .pad) {
    (self.ramp, self.geometry, self.spread) = (ramp, geometry, spread)
  }
}
