import EaselDrawing

extension UIColor {
  public static let clear: UIColor = UIColor(Color.clear)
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

  public static let systemRed: UIColor = UIColor(Color.red)
  public static let systemOrange: UIColor = UIColor(Color.orange)
  public static let systemYellow: UIColor = UIColor(Color.yellow)
  public static let systemGreen: UIColor = UIColor(Color.green)
  public static let systemMint: UIColor = UIColor(Color.mint)
  public static let systemTeal: UIColor = UIColor(Color.teal)
  public static let systemCyan: UIColor = UIColor(Color.cyan)
  public static let systemBlue: UIColor = UIColor(Color.blue)
  public static let systemIndigo: UIColor = UIColor(Color.indigo)
  public static let systemPurple: UIColor = UIColor(Color.purple)
  public static let systemPink: UIColor = UIColor(Color.pink)
  public static let systemBrown: UIColor = UIColor(Color.brown)
  public static let systemGray: UIColor = UIColor(Color.gray)
  public static let systemGray2: UIColor = UIColor(Color(light: 0xAE_AE_B2, dark: 0x63_63_66))
  public static let systemGray3: UIColor = UIColor(Color(light: 0xC7_C7_CC, dark: 0x48_48_4A))
  public static let systemGray4: UIColor = UIColor(Color(light: 0xD1_D1_D6, dark: 0x3A_3A_3C))
  public static let systemGray5: UIColor = UIColor(Color(light: 0xE5_E5_EA, dark: 0x2C_2C_2E))
  public static let systemGray6: UIColor = UIColor(Color(light: 0xF2_F2_F7, dark: 0x1C_1C_1E))

  public static let label: UIColor = UIColor(Color.labels[0])
  public static let secondaryLabel: UIColor = UIColor(Color.labels[1])
  public static let tertiaryLabel: UIColor = UIColor(Color.labels[2])
  public static let quaternaryLabel: UIColor = UIColor(Color.labels[3])
  public static let placeholderText: UIColor = UIColor(Color.labels[2])
  public static let link: UIColor = UIColor(Color(light: 0x00_7A_FF, dark: 0x09_84_FF))
  public static let darkText: UIColor = UIColor(white: 0, alpha: 1)
  public static let lightText: UIColor = UIColor(white: 1, alpha: 0.6)
  public static var tintColor: UIColor { UIColor(Color.accentColor) }

  public static let systemBackground: UIColor = UIColor(Color.window)
  public static let secondarySystemBackground: UIColor = UIColor(Color.secondaryBackground)
  public static let tertiarySystemBackground: UIColor = UIColor(
    Color(light: 0xFF_FF_FF, dark: 0x2C_2C_2E))
  public static let systemGroupedBackground: UIColor = UIColor(
    Color(light: 0xF2_F2_F7, dark: 0x00_00_00))
  public static let secondarySystemGroupedBackground: UIColor = UIColor(
    Color(light: 0xFF_FF_FF, dark: 0x1C_1C_1E))
  public static let tertiarySystemGroupedBackground: UIColor = UIColor(
    Color(light: 0xF2_F2_F7, dark: 0x2C_2C_2E))

  public static let separator: UIColor = UIColor(Color.separatorLine)
  public static let opaqueSeparator: UIColor = UIColor(Color(light: 0xC6_C6_C8, dark: 0x38_38_3A))
  public static let systemFill: UIColor = UIColor(
    light: (0x78_78_80, 0.2), dark: (0x78_78_80, 0.36))
  public static let secondarySystemFill: UIColor = UIColor(
    light: (0x78_78_80, 0.16), dark: (0x78_78_80, 0.32))
  public static let tertiarySystemFill: UIColor = UIColor(
    light: (0x76_76_80, 0.12), dark: (0x76_76_80, 0.24))
  public static let quaternarySystemFill: UIColor = UIColor(
    light: (0x74_74_80, 0.08), dark: (0x76_76_80, 0.18))

  private convenience init(light: (hex: UInt32, alpha: Float), dark: (hex: UInt32, alpha: Float)) {
    self.init(
      Color(
        light: RGBA(hex: light.hex).opacity(light.alpha),
        dark: RGBA(hex: dark.hex).opacity(dark.alpha)))
  }
}
