import EaselArguments
import EaselUI

extension Arguments {
  func positiveNumber(_ option: Option) throws(UsageError) -> Double? {
    try value(of: option, expected: "a number above zero", parse: Double.init(positive:))
  }

  func colorScheme(_ option: Option) throws(UsageError) -> ColorScheme? {
    try value(of: option, expected: "light or dark") {
      ["light": .light, "dark": .dark][$0.lowercased()]
    }
  }

  func color(_ option: Option) throws(UsageError) -> Color? {
    let names = Color.standard.map(\.name).joined(separator: ", ")
    return try value(
      of: option, expected: "#rgb, #rrggbb, #rrggbbaa, none or a name (\(names))",
      parse: Color.init(argument:))
  }
}

extension Double {
  init?(positive text: some StringProtocol) {
    guard let number = Double(text), number > 0, number.isFinite else { return nil }
    self = number
  }
}

extension CGSize {
  /// Reads `WxH`.
  init?(argument: String) {
    let sides = argument.lowercased().split(omittingEmptySubsequences: false) {
      "x×".contains($0)
    }
    .map(Double.init(positive:))
    guard sides.count == 2, let width = sides[0], let height = sides[1] else { return nil }
    self.init(width: width, height: height)
  }
}

extension Color {
  /// Reads a SwiftUI colour's name, `none`, `#rgb`, `#rrggbb` or `#rrggbbaa`, in any letter case.
  init?(argument: String) {
    let text = argument.lowercased()
    if let named = Color.standard.first(where: { $0.name == (text == "none" ? "clear" : text) }) {
      self = named.color
      return
    }
    var digits = text.dropFirst().compactMap(\.hexDigitValue)
    guard text.hasPrefix("#"), digits.count == text.utf8.count - 1,
      [3, 6, 8].contains(digits.count)
    else { return nil }
    if digits.count == 3 { digits = digits.flatMap { [$0, $0] } }
    digits += [15, 15]
    func channel(_ index: Int) -> Double {
      Double(16 * digits[2 * index] + digits[2 * index + 1]) / 255
    }
    self.init(red: channel(0), green: channel(1), blue: channel(2), opacity: channel(3))
  }
}
