import EaselDrawing

nonisolated extension View {
  /// Adds `amount` to each colour channel.
  public func brightness(_ amount: Double) -> some View { recolored(.brightness(amount)) }

  /// Multiplies each channel's distance from middle grey.
  public func contrast(_ amount: Double) -> some View { recolored(.contrast(amount)) }

  public func saturation(_ amount: Double) -> some View { recolored(.saturation(amount)) }

  public func grayscale(_ amount: Double) -> some View { saturation(1 - amount.clamped(to: 0...1)) }

  public func hueRotation(_ angle: Angle) -> some View { recolored(.hueRotation(angle)) }

  public func colorInvert() -> some View { recolored(.inversion(1)) }

  /// Makes the view black, and as opaque as it was bright.
  public func luminanceToAlpha() -> some View { recolored(.luminanceToAlpha) }

  public func colorMultiply(_ color: Color) -> some View {
    layered { _, environment in .colors(.multiplying(by: color.rgba(in: environment))) }
  }

  private func recolored(_ transform: ColorTransform) -> some View {
    layered { _, _ in .colors(transform) }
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
    var result: ColorTransform = ColorTransform()
    (result.red, result.green, result.blue) = (
      [r1, g1, b1, a1], [r2, g2, b2, a2], [r3, g3, b3, a3]
    )
    (result.alpha, result.constant) = ([r4, g4, b4, a4], [r5, g5, b5, a5])
    return result
  }
}
