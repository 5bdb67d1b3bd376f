import Foundation

/// One build setting as it was written, such as `NAME[sdk=iphone*] = $(inherited) more`.
struct Assignment {
  var name: String
  var conditions: [(subject: String, pattern: String)]
  var value: String

  /// `key` is the name with its conditions, as `[a=b][c=d]` or `[a=b,c=d]`.
  init(key: String, value: String) {
    let parts = key.split { "[],".contains($0) }.map { $0.filter { !$0.isWhitespace } }
    self.name = parts.first ?? ""
    self.value = value
    self.conditions = parts.dropFirst().compactMap {
      let sides = $0.split(separator: "=", maxSplits: 1)
      return sides.count == 2 ? (String(sides[0]), String(sides[1])) : nil
    }
  }

  /// The settings of a dictionary. An array stands for its elements, separated by spaces.
  static func all(in table: Value) -> [Assignment] {
    table.sortedEntries.map {
      Assignment(key: $0.key, value: $0.value.strings.joined(separator: " "))
    }
  }

  /// Whether it holds in Xcode's canvas, which builds for the simulator.
  func applies(in configuration: String) -> Bool {
    conditions.allSatisfy { subject, pattern in
      switch subject {
      case "config": configuration.matches(pattern: pattern)
      case "sdk":
        ["iphonesimulator", "iphonesimulator26.0"].contains { $0.matches(pattern: pattern) }
      case "arch": "arm64".matches(pattern: pattern)
      case "variant": "normal".matches(pattern: pattern)
      default: pattern == "*"
      }
    }
  }
}
