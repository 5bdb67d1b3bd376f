import EaselTesting

extension ModifierTable {
  @Rows static var effects: [Row] {
    Row("opacity(_:)") { v in tile.opacity(v(0, 1, 0.5)) }
    Row("hidden()") { v in
      if v.applies { return tile.hidden() }
      return tile
    }
    Row("blendMode(_:)") { v in tile.blendMode(v(0, .normal, .difference)) }
    Row("clipShape(_:style:)") { v in
      tile.clipShape(Squares().offset(x: v.number(0)), style: v.fillStyle(1))
    }
    Row("clipped(antialiased:)") { v in
      tile.scaleEffect(2).clipped(antialiased: v.isOn(0)).rotationEffect(.degrees(20))
    }
    Row("cornerRadius(_:antialiased:)") { v in
      tile.cornerRadius(v.number(0), antialiased: v.isOn(1))
    }
    Row("brightness(_:)") { v in tile.brightness(v(0, 0, 0.5)) }
    Row("contrast(_:)") { v in tile.contrast(v(0, 1, 0.5)) }
    Row("saturation(_:)") { v in tile.saturation(v(0, 1, 0.5)) }
    Row("grayscale(_:)") { v in tile.grayscale(v(0, 0, 0.5)) }
    Row("hueRotation(_:)") { v in tile.hueRotation(turn(v, 0)) }
    Row("colorInvert()") { v in
      if v.applies { return tile.colorInvert() }
      return tile
    }
    Row("luminanceToAlpha()") { v in
      if v.applies { return tile.luminanceToAlpha() }
      return tile
    }
    Row("colorMultiply(_:)") { v in tile.colorMultiply(v.color(0)) }
    Row("layoutDirectionBehavior(_:)") { v in
      tile.layoutDirectionBehavior(v(0, .fixed, .mirrors)).environment(
        \.layoutDirection, .rightToLeft)
    }
    Row("flipsForRightToLeftLayoutDirection(_:)") { v in
      tile.flipsForRightToLeftLayoutDirection(v.isOn(0)).environment(
        \.layoutDirection, .rightToLeft)
    }
    Row("compositingGroup()") { v in
      if v.applies { return tile.overlay(dot).compositingGroup().opacity(0.5) }
      return tile.overlay(dot).opacity(0.5)
    }
    Row("drawingGroup(opaque:colorMode:)") { v in
      tile.padding().drawingGroup(opaque: v.isOn(0), colorMode: v(1, .nonLinear, .linear))
    }
    Row("mask(alignment:_:)") { v in
      tile.mask(alignment: v.alignment(0)) { dot.padding(.top, v.number(1)) }
    }
    Row("mask(_:)") { v in tile.mask(dot.offset(x: v.number(0))) }
    Row("blur(radius:opaque:)") { v in tile.blur(radius: v.number(0), opaque: v.isOn(1)) }
    Row("shadow(color:radius:x:y:)") { v in
      tile.shadow(color: v.color(0), radius: v.number(1), x: v.number(2), y: v.number(3))
    }
    Row("projectionEffect(_:)") { v in tile.projectionEffect(ProjectionTransform(shift(v, 0))) }
    Row("rotation3DEffect(_:axis:anchor:anchorZ:perspective:)") { v in
      tile.rotation3DEffect(
        turn(v, 0), axis: (x: v.number(1), y: 5, z: 0), anchor: v.anchor(2), anchorZ: v.number(3),
        perspective: v(4, 1, 0.2))
    }
    Row("redacted(reason:)") { v in words.redacted(reason: v(0, [], .placeholder)) }
    Row("unredacted()") { v in
      if v.applies { return words.unredacted().redacted(reason: .placeholder) }
      return words.redacted(reason: .placeholder)
    }
    Row("privacySensitive(_:)") { v in words.privacySensitive(v.isOn(0)).redacted(reason: .privacy)
    }
    Row("offset(_:)") { v in tile.offset(size(v.number(0), 0)) }
    Row("offset(x:y:)") { v in tile.offset(x: v.number(0), y: v.number(1)) }
    Row("rotationEffect(_:anchor:)") { v in tile.rotationEffect(turn(v, 0), anchor: v.anchor(1)) }
    Row("scaleEffect(x:y:anchor:)") { v in
      dot.scaleEffect(x: v.number(0), y: v.number(1), anchor: v.anchor(2))
    }
    Row("scaleEffect(_:anchor:)") { v in dot.scaleEffect(size(v.number(0), 1), anchor: v.anchor(1))
    }
    Row("scaleEffect(_:anchor:)") { v in dot.scaleEffect(v.number(0), anchor: v.anchor(1)) }
    Row("transformEffect(_:)") { v in tile.transformEffect(shift(v, 0)) }
    Row("visualEffect(_:)") { v in
      let radius = v.number(0)
      return tile.visualEffect { effect, _ in effect.blur(radius: radius) }
    }
    Row("foregroundStyle(_:)") { v in Circle().foregroundStyle(v.color(0)) }
    Row("foregroundStyle(_:_:)") { v in levels.foregroundStyle(v.color(0), v.color(1)) }
    Row("foregroundStyle(_:_:_:)") { v in levels.foregroundStyle(v.color(0), v.color(1), v.color(2))
    }
    Row("foregroundColor(_:)") { v in Circle().foregroundColor(v.color(0)) }
    Row("backgroundStyle(_:)") { v in Circle().fill(.background).backgroundStyle(v.color(0)) }
    Row("glassEffect(_:in:)") { v in
      dot.padding().glassEffect(.regular.tint(v.color(0)), in: Circle().inset(by: v.number(1)))
    }
    Row("tint(_:)") { v in Circle().fill(.tint).tint(AnyShapeStyle(v.color(0))) }
    Row("tint(_:)") { v in Circle().fill(.tint).tint(v.color(0)) }
    Row("accentColor(_:)") { v in Color.accentColor.accentColor(v.color(0)) }
    Row("preferredColorScheme(_:)") { v in words.preferredColorScheme(v(0, .light, .dark)) }
    Row("colorScheme(_:)") { v in words.colorScheme(v(0, .light, .dark)) }
  }

  static func turn(_ v: ModifierTrial, _ index: Int) -> Angle { .degrees(v(index, 30, 60)) }

  static func shift(_ v: ModifierTrial, _ index: Int) -> CGAffineTransform {
    CGAffineTransform(translationX: v.number(index), y: 0)
  }

  private static var levels: some View {
    HStack {
      Circle().fill(.primary)
      Circle().fill(.secondary)
      Circle().fill(.tertiary)
    }
  }
}
