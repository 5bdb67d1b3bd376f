/// A device, by the name that Xcode gives it.
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
  public var rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
  public init(stringLiteral: String) { rawValue = stringLiteral }

  /// Screens in points. The first whose words are in the name counts.
  private static let screens: [(names: [String], width: CGFloat, height: CGFloat)] = [
    (["12.9", "13-inch"], 1024, 1366), (["iPad Pro"], 834, 1194), (["iPad mini"], 744, 1133),
    (["iPad"], 820, 1180),
    (["16 Pro Max", "17 Pro Max"], 440, 956), (["16 Pro", "iPhone 17"], 402, 874),
    (["14 Pro Max", "15 Pro Max", "15 Plus", "16 Plus"], 430, 932),
    (["14 Pro", "iPhone 15", "iPhone 16"], 393, 852),
    (["12 Pro Max", "13 Pro Max", "14 Plus"], 428, 926),
    (["11 Pro Max", "Xs Max", "XS Max", "XR", "Xʀ"], 414, 896),
    (["mini", "11 Pro", "iPhone X"], 375, 812), (["iPhone 11"], 414, 896),
    (["iPhone 12", "iPhone 13", "iPhone 14"], 390, 844),
    (["Plus"], 414, 736), (["1st generation", "iPod"], 320, 568),
    (["iPhone SE", "iPhone 6", "iPhone 7", "iPhone 8"], 375, 667),
  ]

  var size: CGSize? {
    let screen = Self.screens.first {
      $0.names.contains { rawValue.contains($0) }
    }
    if screen == nil {
      Diagnostics.warn(
        "the size of the device '\(rawValue)' is not known, so the usual screen is used")
    }
    return screen.map { CGSize(width: $0.width, height: $0.height) }
  }
}

public struct InterfaceOrientation: CaseIterable, Equatable, Identifiable, Sendable {
  public let id: String

  public static let portrait: Self = Self(id: "portrait")
  public static let portraitUpsideDown: Self = Self(id: "portraitUpsideDown")
  public static let landscapeLeft: Self = Self(id: "landscapeLeft")
  public static let landscapeRight: Self = Self(id: "landscapeRight")

  public static var allCases: [Self] {
    [portrait, portraitUpsideDown, landscapeLeft, landscapeRight]
  }
}
