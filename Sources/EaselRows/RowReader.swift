import Foundation

/// Reads the rows of a CSV, TSV, JSON or JSON Lines file one at a time, in flat memory.
package final class RowReader {
  package struct Options {
    /// As `iconv` names it; nil works it out.
    package var encoding: String?
    package var decimalMark: DecimalMark?

    package init(encoding: String? = nil, decimalMark: DecimalMark? = nil) {
      self.encoding = encoding
      self.decimalMark = decimalMark
    }
  }

  /// The header's names; nil for JSON, which has none.
  package private(set) var columns: [String]?
  /// Whether the text is not Unicode, and nothing said what it is.
  package let assumesWindows1252: Bool
  private let read: () throws(RowError) -> Result<Row, RowError>?

  /// - Parameters:
  ///   - file: It is read several times, so it cannot be a pipe.
  ///   - names: Columns that are wanted. The header is the line that has the most of them.
  ///   - required: Those of them that a header must have.
  package init(
    _ file: FileHandle, names: [String], required: [String], options: Options = Options()
  ) throws(RowError) {
    let text = try TextFile(file, encoding: options.encoding)
    assumesWindows1252 = text.isAssumed
    if var objects = try JSONRecords(text) {
      read = { () throws(RowError) in try objects.next() }
    } else {
      var table = try Table(
        text, names: names, required: required, decimalMark: options.decimalMark)
      columns = table.header
      read = { () throws(RowError) in try table.next() }
    }
  }

  /// The next row, or what is wrong with it; nil at the end. It throws what ends the whole file.
  package func next() throws(RowError) -> Result<Row, RowError>? { try read() }

  /// Those of `names` that the header lacks.
  package func missing(among names: [String]) -> [String] {
    guard let known = columns?.map(\.folded) else { return [] }
    return names.filter { !known.contains($0.folded) }
  }
}
