import EaselText

/// A symbol at the size and weight of the text around it, in points from its own corner.
package struct SizedSymbol {
  package let outline: Path
  /// With a little room around the outline, as a letter has.
  package let size: CGSize
  let baseline: CGFloat

  package init(_ name: String, in environment: EnvironmentValues) {
    let style = environment.text.attributes.style
    let factors: [Image.Scale: Double] = [.small: 0.8, .large: 1.3]
    let em =
      environment.symbols.fixedSize ?? style.size * factors[environment.imageScale, default: 1]
    var icon = Symbols.nearestOutline(named: environment.symbolVariants.name(for: name))
    let boldness = Double((style.font.weight ?? 400) - 400) / 500
    if boldness > 0 {
      icon = icon.union(icon.strokedPath(StrokeStyle(lineWidth: boldness, lineJoin: .round)))
    }

    let scaled = icon.applying(CGAffineTransform(scaleX: em / 16, y: em / 16))
    let bounds = scaled.boundingRect
    let grid = PixelGrid(scale: environment.displayScale)
    size = CGSize(
      width: grid.ceiling(bounds.width + 0.18 * em), height: grid.ceiling(bounds.height + 0.14 * em)
    )
    outline = scaled.offsetBy(dx: size.width / 2 - bounds.midX, dy: size.height / 2 - bounds.midY)
    // It is centred on the capitals beside it.
    baseline = grid.snap((size.height + style.metrics.capHeight) / 2)
  }
}
