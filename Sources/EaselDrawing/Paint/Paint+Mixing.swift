import EaselGeometry

extension Paint {
  /// Whether it paints nothing anywhere.
  package var isClear: Bool { if case .color(let color) = self { color.alpha <= 0 } else { false } }

  /// The paint part of the way to `other`. Paints of unlike kinds change at once.
  package func mixed(with other: Paint, amount: Double) -> Paint {
    let share = Float(amount.clamped(to: 0...1))
    switch (self, other) {
    case (.color(let from), .color(let to)): return .color(from.mixed(with: to, share: share))
    case (.color(let color), .gradient(var flat)):
      flat.ramp = Ramp(stops: [Ramp.Stop(location: 0, color: color)], space: flat.ramp.space)
      return Paint.gradient(flat).mixed(with: other, amount: amount)
    case (.gradient, .color): return other.mixed(with: self, amount: 1 - amount)
    case (.gradient(let from), .gradient(var to)):
      to.geometry = from.geometry.mixed(with: to.geometry, amount: amount)
      to.ramp = from.ramp.mixed(with: to.ramp, share: share)
      return .gradient(to)
    default: return other
    }
  }
}

extension RGBA {
  /// Weighted by alpha, as in a gradient.
  package func mixed(with other: RGBA, share: Float, in space: MixingSpace = .oklab) -> RGBA {
    if share <= 0 || share >= 1 { return share <= 0 ? self : other }
    let near = alpha * (1 - share)
    let far = other.alpha * share
    guard near + far > 0 else { return .clear }
    let sum = space.coordinates(of: self) * near + space.coordinates(of: other) * far
    return RGBA(linear: space.light(at: sum / (near + far)), alpha: near + far)
  }
}

extension Ramp {
  /// Stop by stop. The last stop of the shorter ramp is repeated.
  fileprivate func mixed(with other: Ramp, share: Float) -> Ramp {
    let mixed: [Stop] = (0..<max(stops.count, other.stops.count)).map { index in
      let from = stops[min(index, stops.count - 1)]
      let to = other.stops[min(index, other.stops.count - 1)]
      let start = stops.count == 1 ? to.location : from.location
      return Stop(
        location: start + (to.location - start) * share,
        color: from.color.mixed(with: to.color, share: share))
    }
    return Ramp(stops: mixed, space: other.space)
  }
}

extension GradientPaint.Geometry {
  fileprivate func mixed(with other: Self, amount: Double) -> Self {
    func mix(_ from: Point, _ to: Point) -> Point { from + (to - from) * amount }
    func mix(_ from: Double, _ to: Double) -> Double { from + (to - from) * amount }
    return switch (self, other) {
    case (.linear(let a, let b), .linear(let c, let d)): .linear(start: mix(a, c), end: mix(b, d))
    case (.radial(let p, let a, let b), .radial(let q, let c, let d)):
      .radial(center: mix(p, q), startRadius: mix(a, c), endRadius: mix(b, d))
    case (.angular(let p, let a, let b), .angular(let q, let c, let d)):
      .angular(center: mix(p, q), start: mix(a, c), end: mix(b, d))
    default: other
    }
  }
}
