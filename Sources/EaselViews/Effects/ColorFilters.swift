import EaselDrawing

nonisolated extension View {
  /// Adds `amount` to each colour channel.
  public func brightness(_ amount: Double) -> some View {
    recolored(by: amount, ColorTransform.brightness)
  }

  /// Multiplies each channel's distance from middle grey.
  public func contrast(_ amount: Double) -> some View {
    recolored(by: amount, ColorTransform.contrast)
  }

  public func saturation(_ amount: Double) -> some View {
    recolored(by: amount, ColorTransform.saturation)
  }

  public func grayscale(_ amount: Double) -> some View { saturation(1 - amount.clamped(to: 0...1)) }

  public func hueRotation(_ angle: Angle) -> some View {
    recolored(by: angle.radians) { .hueRotation(.radians($0)) }
  }

  public func colorInvert() -> some View { recolored(by: 1, ColorTransform.inversion) }

  /// Makes the view black, and as opaque as it was bright.
  public func luminanceToAlpha() -> some View { layered { _ in .colors(.luminanceToAlpha) } }

  public func colorMultiply(_ color: Color) -> some View {
    layered(color: color) { .colors(.multiplying(by: $0.color)) }
  }

  private func recolored(by amount: Double, _ transform: @escaping (Double) -> ColorTransform)
    -> some View
  {
    layered(by: [amount, 0, 0, 0]) { .colors(transform($0.amounts.x)) }
  }
}

/// A map of colours that are not premultiplied. The red that results is r1·red + r2·green +
/// r3·blue + r4·alpha + r5, and so on.
public struct ColorMatrix: Equatable, Sendable {
  public var r1: Float = 1
  public var r2: Float = 0
  public var r3: Float = 0
  public var r4: Float = 0
  public var r5: Float = 0
  public var g1: Float = 0
  public var g2: Float = 1
  public var g3: Float = 0
  public var g4: Float = 0
  public var g5: Float = 0
  public var b1: Float = 0
  public var b2: Float = 0
  public var b3: Float = 1
  public var b4: Float = 0
  public var b5: Float = 0
  public var a1: Float = 0
  public var a2: Float = 0
  public var a3: Float = 0
  public var a4: Float = 1
  public var a5: Float = 0

  public init() {}

  var transform: ColorTransform {
    var result = ColorTransform()
    result.red = [r1, g1, b1, a1]
    result.green = [r2, g2, b2, a2]
    result.blue = [r3, g3, b3, a3]
    result.alpha = [r4, g4, b4, a4]
    result.constant = [r5, g5, b5, a5]
    return result
  }
}
