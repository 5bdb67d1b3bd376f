import EaselDrawing

// The system colours of iOS 18.
extension Color {
  public static let red: Color = Color(light: 0xFF_3B_30, dark: 0xFF_45_3A)
  public static let orange: Color = Color(light: 0xFF_95_00, dark: 0xFF_9F_0A)
  public static let yellow: Color = Color(light: 0xFF_CC_00, dark: 0xFF_D6_0A)
  public static let green: Color = Color(light: 0x34_C7_59, dark: 0x30_D1_58)
  public static let mint: Color = Color(light: 0x00_C7_BE, dark: 0x63_E6_E2)
  public static let teal: Color = Color(light: 0x30_B0_C7, dark: 0x40_C8_E0)
  public static let cyan: Color = Color(light: 0x32_AD_E6, dark: 0x64_D2_FF)
  public static let blue: Color = Color(light: 0x00_7A_FF, dark: 0x0A_84_FF)
  public static let indigo: Color = Color(light: 0x58_56_D6, dark: 0x5E_5C_E6)
  public static let purple: Color = Color(light: 0xAF_52_DE, dark: 0xBF_5A_F2)
  public static let pink: Color = Color(light: 0xFF_2D_55, dark: 0xFF_37_5F)
  public static let brown: Color = Color(light: 0xA2_84_5E, dark: 0xAC_8E_68)
  public static let gray: Color = Color(light: 0x8E_8E_93, dark: 0x8E_8E_93)
  public static let white: Color = Color(white: 1)
  public static let black: Color = Color(white: 0)
  public static let clear: Color = Color(rgba: .clear)

  public static let primary: Color = Color(light: 0x00_00_00, dark: 0xFF_FF_FF)
  public static let secondary: Color = faintLabel(light: 0.6, dark: 0.6)
  /// The colour that `accentColor(_:)` has set, or else the accent colour of the assets, or else blue.
  public static var accentColor: Color { Color(reference: .accent) }

  package static let window: Color = Color(light: 0xFF_FF_FF, dark: 0x00_00_00)
  package static let panel: Color = Color(light: 0xFF_FF_FF, dark: 0x24_24_26)

  /// The levels of the default foreground.
  package static let labels: [Color] = [
    primary, secondary, faintLabel(light: 0.3, dark: 0.3), faintLabel(light: 0.18, dark: 0.16),
    faintLabel(light: 0.08, dark: 0.08),
  ]

  /// The colours that have names.
  package static let standard: [(name: String, color: Color)] = [
    ("red", red), ("orange", orange), ("yellow", yellow), ("green", green), ("mint", mint),
    ("teal", teal), ("cyan", cyan), ("blue", blue), ("indigo", indigo), ("purple", purple),
    ("pink", pink), ("brown", brown), ("gray", gray), ("white", white), ("black", black),
    ("clear", clear), ("primary", primary), ("secondary", secondary),
  ]

  package init(light: UInt32, dark: UInt32) {
    self.init(light: RGBA(hex: light), dark: RGBA(hex: dark))
  }

  private static func faintLabel(light: Float, dark: Float) -> Color {
    Color(light: RGBA(hex: 0x3C_3C_43).opacity(light), dark: RGBA(hex: 0xEB_EB_F5).opacity(dark))
  }
}

extension Color {
  package static let secondaryBackground: Color = Color(light: 0xF2_F2_F7, dark: 0x1C_1C_1E)
  package static let separatorLine: Color = Color(
    light: RGBA(hex: 0x3C_3C_43).opacity(0.29), dark: RGBA(hex: 0x54_54_58).opacity(0.6))
}

extension ShapeStyle where Self == Color {
  public static var red: Color { Color.red }
  public static var orange: Color { Color.orange }
  public static var yellow: Color { Color.yellow }
  public static var green: Color { Color.green }
  public static var mint: Color { Color.mint }
  public static var teal: Color { Color.teal }
  public static var cyan: Color { Color.cyan }
  public static var blue: Color { Color.blue }
  public static var indigo: Color { Color.indigo }
  public static var purple: Color { Color.purple }
  public static var pink: Color { Color.pink }
  public static var brown: Color { Color.brown }
  public static var gray: Color { Color.gray }
  public static var white: Color { Color.white }
  public static var black: Color { Color.black }
  public static var clear: Color { Color.clear }
}

extension RGBA {
  package init(hex: UInt32) {
    self.init(
      red: Float(hex >> 16) / 255, green: Float(hex >> 8 & 0xFF) / 255,
      blue: Float(hex & 0xFF) / 255)
  }
}
