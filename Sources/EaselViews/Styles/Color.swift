import EaselDrawing

/// A colour, which may differ between the light and the dark appearance.
public struct Color: Hashable, Sendable {
  /// The meaning of red, green and blue components.
  public enum RGBColorSpace: Hashable, Sendable {
    case sRGB, sRGBLinear
    /// Wider than sRGB. Pictures are sRGB, so what lies outside it is clamped when painted.
    case displayP3
  }

  private let light: RGBA
  private let dark: RGBA
  /// If there is one, it stands in place of the components.
  let reference: Reference?

  package init(light: RGBA, dark: RGBA) {
    self.light = light
    self.dark = dark
    reference = nil
  }

  init(reference: Reference) {
    light = .clear
    dark = .clear
    self.reference = reference
  }

  package init(rgba color: RGBA) { self.init(light: color, dark: color) }

  public init(
    _ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double,
    opacity: Double = 1
  ) {
    let given = RGBA(
      red: Float(red), green: Float(green), blue: Float(blue), alpha: Float(opacity))
    self.init(rgba: colorSpace.convert(given))
  }

  public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
  }

  /// A hue of 0 is red, and 1 is a full turn of the colour wheel.
  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    /// Each channel is a trapezium over the wheel; they differ only in where they start.
    func channel(_ start: Double) -> Double {
      let sextant = (start + 6 * (hue - hue.rounded(.down))).truncatingRemainder(
        dividingBy: 6)
      return brightness * (1 - saturation * min(sextant, 4 - sextant).clamped(to: 0...1))
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1), opacity: opacity)
  }

  /// A colour set from the assets, looked up when it is drawn. One that is not there is clear, and
  /// gives a warning.
  public init(_ name: String, bundle: Bundle? = nil) { self.init(reference: .named(name, bundle)) }

  /// A gentle gradient of the colour, lighter at the top.
  ///
  /// Apple's formula is not known. This one comes near measured tops, and reaches the colour
  /// itself 70% of the way down, as those do.
  public var gradient: AnyGradient {
    AnyGradient(
      Gradient(stops: [
        Gradient.Stop(color: lightened, location: 0), Gradient.Stop(color: self, location: 0.7),
      ]))
  }

  /// The top of ``gradient``.
  var lightened: Color {
    func lighten(_ color: RGBA) -> RGBA {
      func lift(_ value: Float) -> Float { value + (1 - value) * 0.24 }
      return RGBA(
        red: lift(color.red), green: lift(color.green), blue: lift(color.blue), alpha: color.alpha)
    }
    guard reference == nil else { return Color(reference: .lightened(self)) }
    return Color(light: lighten(light), dark: lighten(dark))
  }

  /// The colour with its opacity multiplied by `opacity`.
  public func opacity(_ opacity: Double) -> Color {
    guard reference == nil else { return Color(reference: .faded(self, opacity: opacity)) }
    return Color(light: light.opacity(Float(opacity)), dark: dark.opacity(Float(opacity)))
  }

  /// A colour `fraction` of the way to another.
  public func mix(
    with rhs: Color, by fraction: Double, in colorSpace: Gradient.ColorSpace = .perceptual
  ) -> Color {
    guard reference == nil && rhs.reference == nil else {
      return Color(reference: .mixed(self, rhs, fraction: fraction, colorSpace))
    }
    let share = Float(fraction.clamped(to: 0...1))
    return Color(
      light: light.mixed(with: rhs.light, share: share, in: colorSpace.space),
      dark: dark.mixed(with: rhs.dark, share: share, in: colorSpace.space))
  }

  /// For where there is no environment.
  package func rgba(in scheme: ColorScheme) -> RGBA {
    guard reference == nil else { return dereferenced(accent: nil).rgba(in: scheme) }
    return scheme == .dark ? dark : light
  }

  func rgba(in environment: EnvironmentValues) -> RGBA {
    guard reference == nil else {
      return dereferenced(accent: environment.accentColor).rgba(in: environment.colorScheme)
    }
    return environment.colorScheme == .dark ? dark : light
  }
}

extension Color: ShapeStyle {
  public func resolve(in environment: EnvironmentValues) -> Resolved {
    Resolved(rgba: rgba(in: environment))
  }

  public func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    _Paint(.color(rgba(in: environment)))
  }
}

extension Color: View {
  public typealias Body = _ShapeView<Rectangle, Color>
}

extension Color: CustomStringConvertible {
  /// The name of a standard colour, or else `#RRGGBBAA`.
  public var description: String {
    let color = dereferenced(accent: nil)
    return Self.standard.first { $0.color == color }?.name
      ?? Resolved(rgba: color.light).description
  }
}

extension Color.RGBColorSpace {
  /// The sRGB form of a colour whose components are in this space.
  func convert(_ color: RGBA) -> RGBA {
    switch self {
    case .sRGB: return color
    case .sRGBLinear:
      return RGBA(linear: SIMD3(color.red, color.green, color.blue), alpha: color.alpha)
    case .displayP3:
      // The two spaces share their transfer function, white point and blue primary.
      let light = color.linear
      let red = 1.224_940_2 * light.x - 0.224_940_2 * light.y
      let green = 1.042_057 * light.y - 0.042_057 * light.x
      let blue: Float = 1.098_273_6 * light.z - 0.019_637_6 * light.x - 0.078_636 * light.y
      return RGBA(linear: SIMD3(red, green, blue), alpha: color.alpha)
    }
  }
}
