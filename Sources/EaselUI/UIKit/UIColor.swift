import EaselDrawing

/// UIKit's colour. Its plain names are pure colours, and its system names are SwiftUI's.
public final class UIColor: Hashable, Sendable {
  let color: Color

  public init(_ color: Color) { self.color = color }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(red: red, green: green, blue: blue, opacity: alpha))
  }

  public convenience init(white: CGFloat, alpha: CGFloat) {
    self.init(Color(white: white, opacity: alpha))
  }

  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    var (light, dark): (RGBA, RGBA) = (color.rgba(in: .light), color.rgba(in: .dark))
    (light.alpha, dark.alpha) = (Float(alpha), Float(alpha))
    return UIColor(Color(light: light, dark: dark))
  }

  public static func == (lhs: UIColor, rhs: UIColor) -> Bool { lhs.color == rhs.color }

  public func hash(into hasher: inout Hasher) { hasher.combine(color) }

  public static let clear: UIColor = UIColor(.clear)
  public static let black: UIColor = UIColor(red: 0, green: 0, blue: 0, alpha: 1)
  public static let darkGray: UIColor = UIColor(red: 1 / 3, green: 1 / 3, blue: 1 / 3, alpha: 1)
  public static let gray: UIColor = UIColor(red: 0.5, green: 0.5, blue: 0.5, alpha: 1)
  public static let lightGray: UIColor = UIColor(red: 2 / 3, green: 2 / 3, blue: 2 / 3, alpha: 1)
  public static let white: UIColor = UIColor(red: 1, green: 1, blue: 1, alpha: 1)
  public static let red: UIColor = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
  public static let green: UIColor = UIColor(red: 0, green: 1, blue: 0, alpha: 1)
  public static let blue: UIColor = UIColor(red: 0, green: 0, blue: 1, alpha: 1)
  public static let cyan: UIColor = UIColor(red: 0, green: 1, blue: 1, alpha: 1)
  public static let yellow: UIColor = UIColor(red: 1, green: 1, blue: 0, alpha: 1)
  public static let magenta: UIColor = UIColor(red: 1, green: 0, blue: 1, alpha: 1)
  public static let orange: UIColor = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1)
  public static let purple: UIColor = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1)
  public static let brown: UIColor = UIColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)

  public static let systemRed: UIColor = UIColor(.red)
  public static let systemOrange: UIColor = UIColor(.orange)
  public static let systemYellow: UIColor = UIColor(.yellow)
  public static let systemGreen: UIColor = UIColor(.green)
  public static let systemMint: UIColor = UIColor(.mint)
  public static let systemTeal: UIColor = UIColor(.teal)
  public static let systemCyan: UIColor = UIColor(.cyan)
  public static let systemBlue: UIColor = UIColor(.blue)
  public static let systemIndigo: UIColor = UIColor(.indigo)
  public static let systemPurple: UIColor = UIColor(.purple)
  public static let systemPink: UIColor = UIColor(.pink)
  public static let systemBrown: UIColor = UIColor(.brown)
  public static let systemGray: UIColor = UIColor(.gray)

  public static let label: UIColor = UIColor(.primary)
  public static let secondaryLabel: UIColor = UIColor(.secondary)
  public static let systemBackground: UIColor = UIColor(.window)
  public static let separator: UIColor = UIColor(light: (0x3C_3C_43, 0.29), dark: (0x54_54_58, 0.6))
  public static let systemFill: UIColor = UIColor(
    light: (0x78_78_80, 0.2), dark: (0x78_78_80, 0.36))
  public static let secondarySystemFill: UIColor = UIColor(
    light: (0x78_78_80, 0.16), dark: (0x78_78_80, 0.32))

  private convenience init(light: (hex: UInt32, alpha: Float), dark: (hex: UInt32, alpha: Float)) {
    self.init(
      Color(
        light: RGBA(hex: light.hex).opacity(light.alpha),
        dark: RGBA(hex: dark.hex).opacity(dark.alpha)))
  }
}

extension Color {
  public init(uiColor: UIColor) { self = uiColor.color }

  @_disfavoredOverload
  public init(_ color: UIColor) { self = color.color }
}
