/// Turns names into file names that stay in their folder and never coincide, even ignoring case.
package struct FileStems {
  /// Leaves room for a number and an extension in the 255 bytes that file systems allow.
  private static let mostBytes: Int = 200

  private var taken: Set<String> = []

  package init() {}

  /// `name`, with `_` for each slash or control character and for a leading dot.
  package static func safe(_ name: String) -> String {
    var safe = ""
    for scalar in name.unicodeScalars where safe.utf8.count < mostBytes {
      let isUnsafe: Bool =
        scalar == "/" || scalar.properties.generalCategory == .control
        || (safe.isEmpty && scalar == ".")
      safe.unicodeScalars.append(isUnsafe ? "_" : scalar)
    }
    return safe
  }

  package mutating func stem(for name: String) -> String {
    let safe = Self.safe(name)
    var stem = safe
    var copy = 1
    while !taken.insert(stem.lowercased()).inserted {
      copy += 1
      stem = "\(safe)-\(copy)"
    }
    return stem
  }
}
