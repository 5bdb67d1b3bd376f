import Foundation

/// Decodes one cell as whatever is asked for. A list or a structure is written in the cell as JSON.
struct CellDecoder: Decoder, SingleValueDecodingContainer {
  private static let truths: [String: Bool] = [
    "true": true, "yes": true, "y": true, "1": true, "wahr": true, "vrai": true,
    "false": false, "no": false, "n": false, "0": false, "falsch": false, "faux": false,
  ]

  let text: String
  let columnFormat: ColumnFormat
  let codingPath: [any CodingKey]

  var userInfo: [CodingUserInfoKey: Any] { [:] }
  private var trimmed: String { text.trimmingCharacters(in: .whitespacesAndNewlines) }

  func singleValueContainer() -> any SingleValueDecodingContainer { self }
  func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
    try json().container(keyedBy: type)
  }
  func unkeyedContainer() throws -> any UnkeyedDecodingContainer { try json().unkeyedContainer() }

  func decodeNil() -> Bool { text.isEmpty }

  func decode<T: Decodable>(_ type: T.Type) throws -> T {
    let value: Any?
    switch type {
    case is String.Type: value = text
    case is Bool.Type: value = try required(Self.truths[trimmed.lowercased()], "true or false")
    case is Double.Type: value = try real()
    case is Float.Type: value = try Float(real())
    case is CGFloat.Type: value = try CGFloat(real())
    case is Decimal.Type: value = try required(Decimal(string: spelling()), "a number")
    case is Date.Type: value = try date()
    case is URL.Type:
      value = try required(
        trimmed.contains("://")
          ? URL(string: trimmed) : trimmed.isEmpty ? nil : URL(filePath: trimmed),
        "an address or a path")
    case let whole as any FixedWidthInteger.Type: value = try integer(whole)
    default: value = nil
    }
    if let value, let known = value as? T { return known }
    do { return try T(from: self) } catch DecodingError.keyNotFound, DecodingError.valueNotFound,
      DecodingError.typeMismatch
    {
      throw failure("is not JSON for a \(type)")
    }
  }

  private func spelling() throws -> String {
    guard let spelling = try required(ParsedNumber(trimmed), "a number").spelling(by: columnFormat)
    else {
      throw failure(
        columnFormat.sure.map { "is not a number with a decimal \($0)" }
          ?? "could be two numbers; say which with --decimal point or --decimal comma")
    }
    return spelling
  }

  private func real() throws -> Double {
    try required(Double(spelling()).flatMap { $0.isFinite ? $0 : nil }, "a number that fits")
  }

  private func integer<Whole: FixedWidthInteger>(_ type: Whole.Type) throws -> Whole {
    // As a whole number, 1,000 is far more likely to be a thousand than one, so only what is sure counts.
    let strict = CellDecoder(
      text: text, columnFormat: ColumnFormat(sure: columnFormat.sure), codingPath: codingPath)
    // Beyond 2⁵³, a real number has already lost digits.
    return try required(
      Whole(strict.spelling()) ?? (abs(real()) < 9e15 ? Whole(exactly: real()) : nil),
      "a whole number that fits \(type)")
  }

  private func date() throws -> Date {
    let written = ParsedDate(trimmed)
    if let settled = columnFormat.dateOrder.flatMap({ written.readings[$0] }) { return settled }
    let readings = Set(written.readings.values)
    guard readings.count < 2 else {
      throw failure("could be two dates; write it as year-month-day")
    }
    return try required(readings.first, "a date such as 2024-03-31")
  }

  private func json() throws -> any Decoder {
    struct UndecodedCell: Decodable {
      let decoder: any Decoder

      init(from decoder: any Decoder) { self.decoder = decoder }
    }
    return try required(
      try? JSONDecoder.forRows().decode(UndecodedCell.self, from: Data(text.utf8)),
      "JSON, which a list or a structure must be"
    ).decoder
  }

  private func required<Value>(_ value: Value?, _ kind: String) throws -> Value {
    guard let value else { throw failure("is not \(kind)") }
    return value
  }

  private func failure(_ complaint: String) -> DecodingError {
    let shown =
      text.isEmpty ? "an empty cell" : "'\(text.prefix(40))\(text.count > 40 ? "…" : "")'"
    return .dataCorrupted(
      DecodingError.Context(codingPath: codingPath, debugDescription: "\(shown) \(complaint)"))
  }
}
