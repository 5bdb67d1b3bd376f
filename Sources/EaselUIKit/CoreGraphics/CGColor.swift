import EaselDrawing

/// A fixed colour, kept as sRGB.
public final class CGColor: Hashable, Sendable {
  let rgba: RGBA

  init(_ rgba: RGBA) { self.rgba = rgba }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(RGBA(red: Float(red), green: Float(green), blue: Float(blue), alpha: Float(alpha)))
  }

  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  public convenience init(gray: CGFloat, alpha: CGFloat) {
    self.init(red: gray, green: gray, blue: gray, alpha: alpha)
  }

  /// Red, green, blue and alpha.
  public var components: [CGFloat]? {
    [rgba.red, rgba.green, rgba.blue, rgba.alpha].map { CGFloat($0) }
  }
  public var numberOfComponents: Int { 4 }
  public var alpha: CGFloat { CGFloat(rgba.alpha) }

  public func copy(alpha: CGFloat) -> CGColor? {
    CGColor(RGBA(red: rgba.red, green: rgba.green, blue: rgba.blue, alpha: Float(alpha)))
  }

  public static func == (lhs: CGColor, rhs: CGColor) -> Bool { lhs.rgba == rhs.rgba }
  public func hash(into hasher: inout Hasher) { hasher.combine(rgba) }
}

extension CGColor: _ExpressibleByColorLiteral {
  public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    self.init(RGBA(red: red, green: green, blue: blue, alpha: alpha))
  }
}

extension Color {
  public init(cgColor: CGColor) { self.init(rgba: cgColor.rgba) }

  @_disfavoredOverload
  public init(_ cgColor: CGColor) { self.init(cgColor: cgColor) }

  /// Nil for a colour that depends on the appearance.
  public var cgColor: CGColor? {
    rgba(in: .light) == rgba(in: .dark) ? CGColor(rgba(in: .light)) : nil
  }
}

extension Color.Resolved {
  public var cgColor: CGColor { CGColor(rgba) }
}
