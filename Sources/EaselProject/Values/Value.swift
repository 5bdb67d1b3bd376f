/// A property list, JSON or YAML document. Numbers and truth values are kept as text.
///
/// Asking for what is not there gives `null` or an empty collection.
enum Value: Equatable {
  case null
  case string(String)
  case array([Value])
  case dictionary([String: Value])

  subscript(key: String) -> Value { dictionary[key] ?? .null }

  subscript(index: Int) -> Value { list.indices.contains(index) ? list[index] : .null }

  var isNull: Bool {
    if case .null = self { true } else { false }
  }

  var string: String? {
    if case .string(let text) = self { text } else { nil }
  }

  var bool: Bool? {
    switch string?.lowercased() {
    case "true", "yes", "1": true
    case "false", "no", "0": false
    default: nil
    }
  }

  var dictionary: [String: Value] {
    if case .dictionary(let entries) = self { entries } else { [:] }
  }

  var sortedEntries: [(key: String, value: Value)] { dictionary.sorted { $0.key < $1.key } }

  /// An array's elements. Any other value but `null` is a list of one.
  var list: [Value] {
    switch self {
    case .null: []
    case .array(let elements): elements
    default: [self]
    }
  }

  var strings: [String] { list.compactMap(\.string) }

  /// This value, or `fallback` in place of `null`.
  func or(_ fallback: Value) -> Value { isNull ? fallback : self }

  /// Whether, as a platform filter, it lets iOS through.
  var admitsIOS: Bool { list.isEmpty || strings.contains { $0.lowercased() == "ios" } }
}
