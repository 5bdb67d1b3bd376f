extension FloatingPoint {
  /// The nearest value in `range`. NaN gives the lower bound, so the result can become an `Int`.
  @inlinable
  package func clamped(to range: ClosedRange<Self>) -> Self {
    self > range.lowerBound ? (self < range.upperBound ? self : range.upperBound) : range.lowerBound
  }
}
