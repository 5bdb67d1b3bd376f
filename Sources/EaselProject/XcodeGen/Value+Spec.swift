/// The ways in which XcodeGen combines parts of a spec.
extension Value {
  /// Where a spec has paths. `*` stands for every entry of a dictionary.
  private static let specPathKeys: [[String]] =
    [["configFiles", "*"], ["packages", "*", "path"], ["localPackages"]]
    + [["projectReferences", "*", "path"]]
    + ["targets", "targetTemplates"].flatMap { section in
      [["sources"], ["sources", "path"], ["configFiles", "*"], ["info", "path"]].map {
        [section, "*"] + $0
      }
    }

  /// Dictionaries are merged and arrays joined, except under a key that ends in `:REPLACE`.
  func overlaid(with other: Value) -> Value {
    switch (self, other) {
    case (_, .null):
      return self
    case (.array(let own), .array(let added)):
      return .array(own + added)
    case (_, .dictionary):
      var entries = dictionary
      for (key, value) in other.sortedEntries {
        if key.hasSuffix(":REPLACE") {
          entries[String(key.dropLast(":REPLACE".count))] = value
        } else {
          entries[key] = entries[key]?.overlaid(with: value) ?? value
        }
      }
      return .dictionary(entries)
    default:
      return other
    }
  }

  /// Replaces each `${name}` in keys and values.
  func substituting(_ variables: [String: String]) -> Value {
    func replace(_ text: String) -> String {
      guard text.utf8.contains(UInt8(ascii: "$")) else { return text }
      return variables.sorted { $0.key < $1.key }.reduce(text) {
        $0.replacing("${\($1.key)}", with: $1.value)
      }
    }
    switch self {
    case .null: return self
    case .string(let text): return .string(replace(text))
    case .array(let elements): return .array(elements.map { $0.substituting(variables) })
    case .dictionary:
      let entries = sortedEntries.map { (replace($0.key), $0.value.substituting(variables)) }
      return .dictionary(Dictionary(entries) { $1 })
    }
  }

  /// Makes the paths of an included spec absolute.
  func withSpecPaths(in folder: String) -> Value {
    Self.specPathKeys.reduce(self) { $0.resolvingPaths(at: $1[...], in: folder) }
  }

  private func resolvingPaths(at keys: ArraySlice<String>, in folder: String) -> Value {
    switch self {
    case .string(let path) where keys.isEmpty:
      return .string(folder.resolving(path))
    case .array(let elements):
      return .array(elements.map { $0.resolvingPaths(at: keys, in: folder) })
    case .dictionary(var entries):
      guard let wanted = keys.first else { return self }
      for (key, value) in entries where wanted == "*" || key == wanted || key == wanted + ":REPLACE"
      {
        entries[key] = value.resolvingPaths(at: keys.dropFirst(), in: folder)
      }
      return .dictionary(entries)
    default:
      return self
    }
  }
}
