/// A target's build settings in one configuration, expanded on demand.
final class SettingsTable {
  private struct Place: Hashable {
    var name: String
    var level: Int
  }

  private static let depthLimit: Int = 100
  /// In bytes.
  private static let lengthLimit: Int = 100_000

  /// For each name, its values from the lowest layer to the highest.
  private var values: [String: [String]] = [:]
  private var expanded: [Place: String] = [:]
  private var depth: Int = 0
  /// Whether a value was too long or too deeply nested to expand in full.
  private(set) var wasCutShort: Bool = false

  /// Each layer overrides those before it. Within one, conditional settings override the others.
  init(layers: [[Assignment]], configuration: String) {
    for layer in layers {
      let applying = layer.filter { $0.applies(in: configuration) }
      for assignment in applying.sorted(by: { $0.conditions.count < $1.conditions.count }) {
        values[assignment.name, default: []].append(assignment.value)
      }
    }
  }

  /// Empty for a setting that has no value.
  subscript(name: String) -> String {
    value(at: Place(name: name, level: (values[name]?.count ?? 0) - 1))
  }

  func flag(_ name: String) -> Bool? { Value.string(self[name]).bool }

  /// The names that start with `prefix`, sorted, each with the rest of it.
  func names(startingWith prefix: String) -> [(name: String, rest: String)] {
    values.keys.filter { $0.hasPrefix(prefix) }.sorted().map {
      ($0, String($0.dropFirst(prefix.count)))
    }
  }

  /// Replaces each `$(NAME)`, `${NAME}` and `$(NAME:operator)`.
  func expand(_ text: String) -> String { expand(text, for: nil) }

  private func value(at place: Place) -> String {
    guard place.level >= 0, let text = values[place.name]?[place.level] else { return "" }
    if let known = expanded[place] { return known }
    guard depth < Self.depthLimit else {
      wasCutShort = true
      return ""
    }
    // A setting that leads back to itself finds this.
    expanded[place] = ""
    depth += 1
    let result = expand(text, for: place)
    depth -= 1
    expanded[place] = result
    return result
  }

  private func expand(_ text: String, for place: Place?) -> String {
    guard text.utf8.contains(UInt8(ascii: "$")) else { return text }
    var current = ""
    var outer: [(text: String, closer: Character)] = []
    for character in text {
      if character == "(" || character == "{", current.last == "$" {
        outer.append((String(current.dropLast()), character == "(" ? ")" : "}"))
        current = ""
      } else if character == outer.last?.closer {
        current = outer.removeLast().text + value(ofReference: current, for: place)
      } else {
        current.append(character)
      }
      if current.utf8.count > Self.lengthLimit {
        wasCutShort = true
        return ""
      }
    }
    return outer.map { $0.text + ($0.closer == ")" ? "$(" : "${") }.joined() + current
  }

  private func value(ofReference reference: String, for place: Place?) -> String {
    let parts = reference.split(separator: ":", omittingEmptySubsequences: false)
    let name = String(parts[0])
    let text =
      if let place, name == "inherited" || name == place.name {
        value(at: Place(name: place.name, level: place.level - 1))
      } else {
        self[name]
      }
    return parts.dropFirst().reduce(text) { $0.applying(settingOperator: $1) }
  }
}
