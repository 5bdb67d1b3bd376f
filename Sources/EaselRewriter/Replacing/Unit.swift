import EaselReplacements

/// A piece of code that could be replaced.
struct Unit {
  let kind: Replacement.Kind
  let range: Range<Int>
  /// As in ``Replacement/removedNames``.
  var removedNames: [String] = []
  /// What stands in for it, given the replacement's ID. It is one line.
  var text: (Int) -> String = { _ in "" }
}

/// The calls of `EaselPlaceholders` that stand in for code.
enum StandIn {
  /// Does nothing, shows a placeholder or gives an empty value, as its context needs.
  static func absent(_ id: Int) -> String { "_absent(\(id))" }

  static func absent(_ id: Int, label: String, fills: Bool) -> String {
    "_absent(\(id), label: \(label.debugDescription), fills: \(fills))"
  }

  static func view(_ id: Int, label: String, fills: Bool) -> String {
    "_AbsentView(\(id), label: \(label.debugDescription), fills: \(fills))"
  }

  /// Has any type, and traps if that has no empty value.
  static func absentValue(_ id: Int) -> String { "_absentValue(\(id))" }
}
