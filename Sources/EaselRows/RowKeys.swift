@_spi(Reflection) import Swift

/// The columns that a type reads, as far as that can be told with no row.
package struct RowKeys: Codable, Sendable {
  /// All that it may read.
  package private(set) var all: [String] = []
  /// Those that it surely cannot do without.
  package private(set) var required: [String] = []

  /// Decodes a made-up row. That stops at the first value that cannot be made up, such as an
  /// enumeration's, and the names of the type's properties then stand for the rest.
  package init<Value: Decodable>(of type: Value.Type) {
    var asked: [(name: String, isRequired: Bool)] = []
    let isWhole =
      (try? Value(from: CellsDecoder(cells: []) { asked.append(($0, $1)) })) != nil
    if !isWhole {
      _forEachField(of: type) { name, _, _, _ in
        asked.append((String(cString: name), false))
        return true
      }
    }
    for (name, isRequired) in asked where !all.contains(name) {
      all.append(name)
      if isRequired { required.append(name) }
    }
  }
}
