extension Path {
  /// The outline of the area that stroking this path with `style` would cover.
  ///
  /// The outline overlaps itself, so fill it by the non-zero rule. It is true to 1/4,000 of
  /// the line width. A stroke of more than a million dashes comes back solid, with a warning.
  public func strokedPath(_ style: StrokeStyle) -> Path {
    // Handed on as it is, such a path gets its warning from whatever draws it.
    guard isFinite else { return self }
    var stroker = Stroker()
    do {
      try stroker.stroke(self, style: style, tolerance: style.lineWidth.native / 4000)
      return stroker.outline
    } catch {
      Diagnostics.warn("\(error); it is stroked without them")
      var solid = style
      solid.dash = []
      return strokedPath(solid)
    }
  }
}
