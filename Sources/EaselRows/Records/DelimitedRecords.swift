import Foundation

/// The records of CSV or TSV text. Blank ones are skipped.
struct DelimitedRecords {
  typealias Record = [(text: String, line: Int)]

  private static let quote: UInt8 = UInt8(ascii: "\"")

  let delimiter: UInt8
  private let cursor: TextCursor

  init(_ file: TextFile, delimiter: UInt8) throws(RowError) {
    cursor = try TextCursor(file)
    self.delimiter = delimiter
  }

  /// After a malformed record, reading goes on from its second line, which may well be a good record.
  func next() throws(RowError) -> Result<Record, RowError>? {
    while try cursor.peek() != nil {
      let start = cursor.beginRecord()
      let record = try record(from: start)
      switch record {
      case .success(let cells): if cells.allSatisfy(\.text.isEmpty) { continue }
      case .failure:
        cursor.rewind(to: start)
        try cursor.skip { $0 != 10 }
      }
      return record
    }
    return nil
  }

  private func record(from start: TextCursor.Place) throws(RowError) -> Result<Record, RowError> {
    var cells: Record = []
    while true {
      let line = cursor.place.line
      let (text, flaw) = try cell(from: start)
      if let flaw { return .failure(RowError(flaw, line: line, column: cells.count + 1)) }
      cells.append((text, line))
      guard let end = try cursor.peek() else { return .success(cells) }
      cursor.advance()
      if end != delimiter { return .success(cells) }
    }
  }

  /// Stops at the delimiter or line end after it. Spaces around it count only inside quotes.
  private func cell(from start: TextCursor.Place) throws(RowError) -> (text: String, flaw: String?)
  {
    func take(while isTaken: (UInt8) -> Bool) throws(RowError) -> String {
      let first = cursor.place
      while cursor.length(since: start) <= TextCursor.longestRecord, let byte = try cursor.peek(),
        isTaken(byte)
      { cursor.advance() }
      return String(decoding: cursor.bytes(since: first), as: UTF8.self)
    }
    var isTooLong: Bool { cursor.length(since: start) > TextCursor.longestRecord }
    var quoted: String?
    _ = try take { $0 == 32 }
    while try cursor.peek() == Self.quote {
      cursor.advance()
      if quoted == nil { quoted = "" } else { quoted?.append("\"") }
      let part = try take { $0 != Self.quote }
      guard try cursor.peek() != nil, !isTooLong else {
        return ("", "a quote opens here and is not closed")
      }
      quoted?.append(part)
      cursor.advance()
    }
    let rest = try take { $0 != delimiter && $0 != 10 }.trimmingCharacters(in: .whitespaces)
    if isTooLong { return ("", "the row is longer than 1 MB, which is the limit") }
    guard quoted == nil || rest.isEmpty else {
      return ("", "text follows the closing quote; write a quote inside a cell twice")
    }
    return (quoted ?? rest, nil)
  }
}
