extension FloatingPoint {
  /// The nearest value between two bounds that may be out of order or NaN, where `lower...upper`
  /// would trap. Bounds out of order give `lower`, and a NaN bound sets no limit.
  package func clamped(min lower: Self, max upper: Self) -> Self {
    Self.maximum(lower, Self.minimum(isNaN ? lower : self, upper))
  }
}
