import Foundation

/// Decodes a value from a JSON object whose keys match its own in any case, with or without spaces.
struct LooselyKeyed<Value: Decodable>: Decodable {
  let value: Value

  init(from decoder: any Decoder) throws { value = try Value(from: LooseDecoder(base: decoder)) }
}

private struct LooseDecoder: Decoder {
  let base: any Decoder

  var codingPath: [any CodingKey] { [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  func container<Own: CodingKey>(keyedBy type: Own.Type) throws -> KeyedDecodingContainer<Own> {
    KeyedDecodingContainer(Container(base: try base.container(keyedBy: ColumnKey.self)))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer { try base.unkeyedContainer() }
  func singleValueContainer() throws -> any SingleValueDecodingContainer {
    try base.singleValueContainer()
  }

  private struct Container<Own: CodingKey>: KeyedDecodingContainerProtocol {
    let base: KeyedDecodingContainer<ColumnKey>

    var codingPath: [any CodingKey] { [] }
    var allKeys: [Own] { base.allKeys.compactMap { Own(stringValue: $0.stringValue) } }

    func contains(_ key: Own) -> Bool { !spellings(of: key).isEmpty }
    func decodeNil(forKey key: Own) throws -> Bool { try base.decodeNil(forKey: spelling(of: key)) }

    func decode<T: Decodable>(_ type: T.Type, forKey key: Own) throws -> T {
      do { return try base.decode(type, forKey: spelling(of: key)) } catch let error
        where !(error is DecodingError)
      {
        // Foundation's own error for a number that does not fit names no key.
        throw DecodingError.dataCorrupted(
          DecodingError.Context(
            codingPath: [key], debugDescription: "it does not fit the type \(type)"))
      }
    }

    func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Own) throws
      -> KeyedDecodingContainer<Nested>
    {
      try base.nestedContainer(keyedBy: type, forKey: spelling(of: key))
    }

    func nestedUnkeyedContainer(forKey key: Own) throws -> any UnkeyedDecodingContainer {
      try base.nestedUnkeyedContainer(forKey: spelling(of: key))
    }
    func superDecoder() throws -> any Decoder { try base.superDecoder() }
    func superDecoder(forKey key: Own) throws -> any Decoder {
      try base.superDecoder(forKey: spelling(of: key))
    }

    private func spellings(of key: Own) -> [ColumnKey] {
      let exact = ColumnKey(key.stringValue)
      return base.contains(exact)
        ? [exact] : base.allKeys.filter { $0.stringValue.folded == key.stringValue.folded }
    }

    private func spelling(of key: Own) throws -> ColumnKey {
      let found = spellings(of: key)
      if found.count == 1 { return found[0] }
      let names = (found.isEmpty ? base.allKeys : found).map { "'\($0.stringValue)'" }
        .sorted().prefix(12).joined(separator: ", ")
      throw found.isEmpty
        ? DecodingError.keyNotFound(
          key,
          DecodingError.Context(
            codingPath: [], debugDescription: "; the row has \(names.isEmpty ? "no keys" : names)"))
        : DecodingError.dataCorrupted(
          DecodingError.Context(codingPath: [key], debugDescription: "it could be any of \(names)"))
    }
  }
}

extension JSONDecoder {
  /// One that reads dates as cells write them.
  static func forRows() -> JSONDecoder {
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .custom {
      try CellDecoder(
        text: String(from: $0), columnFormat: ColumnFormat(), codingPath: $0.codingPath
      )
      .decode(Date.self)
    }
    return decoder
  }
}
