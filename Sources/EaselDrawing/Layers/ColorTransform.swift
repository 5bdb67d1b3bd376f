import EaselGeometry

/// An affine map of colours that are not premultiplied.
package struct ColorTransform: Equatable, Sendable {
  /// What one unit of red, green, blue and alpha each add to the result.
  package var red: SIMD4<Float> = [1, 0, 0, 0]
  package var green: SIMD4<Float> = [0, 1, 0, 0]
  package var blue: SIMD4<Float> = [0, 0, 1, 0]
  package var alpha: SIMD4<Float> = [0, 0, 0, 1]
  package var constant: SIMD4<Float> = .zero

  package init() {}

  /// Multiplies each channel by a factor, and adds `offset` to the three colours.
  package init(factors: SIMD4<Float>, offset: Float = 0) {
    red.x = factors.x
    green.y = factors.y
    blue.z = factors.z
    alpha.w = factors.w
    constant = [offset, offset, offset, 0]
  }

  package static func brightness(_ amount: Double) -> ColorTransform {
    ColorTransform(factors: .one, offset: Float(amount))
  }

  package static func contrast(_ amount: Double) -> ColorTransform {
    let factor = Float(amount)
    return ColorTransform(factors: [factor, factor, factor, 1], offset: (1 - factor) / 2)
  }

  package static func inversion(_ amount: Double) -> ColorTransform { contrast(1 - 2 * amount) }

  package static func multiplying(by color: RGBA) -> ColorTransform {
    ColorTransform(factors: [color.red, color.green, color.blue, color.alpha])
  }

  package static func saturation(_ amount: Double) -> ColorTransform {
    chroma(kept: Float(amount), turned: 0)
  }

  package static func hueRotation(_ angle: Angle) -> ColorTransform {
    chroma(kept: Float(cos(angle.radians)), turned: Float(sin(angle.radians)))
  }

  package static var luminanceToAlpha: ColorTransform {
    var transform = ColorTransform(factors: .zero)
    transform.red.w = 0.2126
    transform.green.w = 0.7152
    transform.blue.w = 0.0722
    return transform
  }

  /// SVG's matrices for saturation and hue, which keep luminance.
  private static func chroma(kept: Float, turned: Float) -> ColorTransform {
    func column(_ own: SIMD4<Float>, luminance: Float, quarterTurn: SIMD4<Float>) -> SIMD4<Float> {
      let grey: SIMD4<Float> = [luminance, luminance, luminance, 0]
      let remaining: SIMD4<Float> = (own - grey) * kept
      return grey + remaining + quarterTurn * turned
    }
    var result = ColorTransform()
    result.red = column(result.red, luminance: 0.213, quarterTurn: [-0.213, 0.143, -0.787, 0])
    result.green = column(result.green, luminance: 0.715, quarterTurn: [-0.715, 0.140, 0.715, 0])
    result.blue = column(result.blue, luminance: 0.072, quarterTurn: [0.928, -0.283, 0.072, 0])
    return result
  }

  package func apply(to color: RGBA) -> RGBA {
    var sum = constant
    sum += red * color.red
    sum += green * color.green
    sum += blue * color.blue
    sum += alpha * color.alpha
    return RGBA(red: sum.x, green: sum.y, blue: sum.z, alpha: sum.w)
  }
}
