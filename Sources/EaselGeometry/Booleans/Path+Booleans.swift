internal import CEaselClipper

// The results have no overlaps, and their holes run the other way round, so both fill rules agree on
// them. Curves stay curves, except for a short chord beside each place where outlines cross. Those
// places are true to 1/20,000 of the size of the path.
extension Path {
  /// The area that filling this path covers, with its overlaps and inner edges removed.
  public func normalized(eoFill: Bool = true) -> Path { combined(.union, Path(), eoFill: eoFill) }

  /// The area that is in both paths.
  public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
    combined(.intersection, other, eoFill: eoFill)
  }

  /// The area that is in either path.
  public func union(_ other: Path, eoFill: Bool = false) -> Path {
    combined(.union, other, eoFill: eoFill)
  }

  /// The area that is in this path and not in `other`.
  public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
    combined(.difference, other, eoFill: eoFill)
  }

  /// The area that is in one path and not in both.
  public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
    combined(.exclusion, other, eoFill: eoFill)
  }

  private func combined(_ operation: EaselBoolean, _ other: Path, eoFill: Bool) -> Path {
    let operands = [self, other].map { path in
      if path.isFinite && (path.isEmpty || path.hull.size.isFinite) { return path }
      Diagnostics.warn("a path has a NaN or infinite coordinate, so it is left out")
      return Path()
    }
    var lattice = Lattice(around: operands)
    let first = lattice.flatten(operands[0])
    let second = lattice.flatten(operands[1])
    guard let rings = first.combined(operation, second, evenOdd: eoFill) else {
      Diagnostics.warn("two paths could not be combined, so the result is empty")
      return Path()
    }
    var result = Path()
    for ring in rings { lattice.restore(ring, to: &result) }
    return result
  }
}
