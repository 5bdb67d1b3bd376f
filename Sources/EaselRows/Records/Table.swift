/// Delimited text whose delimiter and header have been found.
struct Table {
  /// How many records a title and notes above the header may take.
  private static let deepestHeader: Int = 100

  let header: [String]
  private let records: DelimitedRecords
  private let columnFormats: [ColumnFormat]

  init(_ file: TextFile, names: [String], required: [String], decimalMark: DecimalMark?)
    throws(RowError)
  {
    let (delimiter, depth, header) = try Self.findHeader(
      in: file, names: names, required: required)
    for name in names {
      let twins = header.indices.filter { header[$0].folded == name.folded }
      guard twins.count < 2 else {
        throw RowError(
          "columns \(twins[0] + 1) and \(twins[1] + 1) could both be '\(name)'; rename one")
      }
    }
    func body() throws(RowError) -> DelimitedRecords {
      let records = try DelimitedRecords(file, delimiter: delimiter)
      for _ in 0...depth { _ = try records.next() }
      return records
    }
    self.header = header
    records = try body()
    columnFormats = try Self.columnFormats(
      of: body(), count: header.count, decimalMark: decimalMark)
  }

  mutating func next() throws(RowError) -> Result<Row, RowError>? {
    try records.next()?.flatMap { record in
      if let extra = record.indices.dropFirst(header.count).first(where: {
        !record[$0].text.isEmpty
      }) {
        let reason =
          "the header has only \(header.count) columns; put quotes round a cell that holds the separator"
        return .failure(RowError(reason, line: record[extra].line, column: extra + 1))
      }
      let cells = zip(header.indices, record).map { index, cell in
        Row.Cell(
          name: header[index], column: index + 1, line: cell.line, text: cell.text,
          columnFormat: columnFormats[index])
      }
      return .success(Row(line: record[0].line, content: .cells(cells)))
    }
  }

  /// The first record, under any delimiter, with the most of `names`. Another above it that would
  /// serve is an error, since the rows between them would be lost.
  private static func findHeader(in file: TextFile, names: [String], required: [String])
    throws(RowError) -> (
      delimiter: UInt8, depth: Int, header: [String]
    )
  {
    let wanted = Set(names.map(\.folded))
    var best: (score: Int, delimiter: UInt8, depth: Int, header: [String])?
    // For each delimiter, the first record that would serve.
    var serving: [UInt8: (depth: Int, line: Int)] = [:]
    var bestLine = 0
    for delimiter in ",;\t|".utf8 {
      let records = try DelimitedRecords(file, delimiter: delimiter)
      for depth in 0..<deepestHeader {
        guard let record = try records.next() else { break }
        let cells = (try? record.get())?.map(\.text) ?? []
        let score = wanted.intersection(cells.map(\.folded)).count
        let line = (try? record.get())?.first?.line ?? 0
        if score > best?.score ?? -1 {
          best = (score, delimiter, depth, cells)
          bestLine = line
        }
        if serving[delimiter] == nil, score > 0,
          Set(required.map(\.folded)).isSubset(of: cells.map(\.folded))
        {
          serving[delimiter] = (depth, line)
        }
      }
    }
    guard let best else { throw RowError("it is empty") }
    guard best.score > 0 || wanted.isEmpty else {
      throw RowError(
        "no line near its top is a header that names any of \(names.joined(separator: ", "))")
    }
    if let earlier = serving[best.delimiter], earlier.depth < best.depth {
      throw RowError(
        "lines \(earlier.line) and \(bestLine) could both be the header; remove what is not part of the table"
      )
    }
    return (best.delimiter, best.depth, best.header)
  }

  /// A column's cells that can be read only one way tell how to read those that could be read two.
  private static func columnFormats(
    of records: DelimitedRecords, count: Int, decimalMark: DecimalMark?
  )
    throws(RowError) -> [ColumnFormat]
  {
    var marks: [Set<DecimalMark>] = Array(repeating: [], count: count)
    var orders: [Set<ParsedDate.Order>] = Array(repeating: [], count: count)
    while let record = try records.next() {
      for (index, cell) in zip(0..<count, (try? record.get()) ?? [])
      where cell.text.first?.isLetter == false {
        if let mark = ParsedNumber(cell.text)?.mark { marks[index].insert(mark) }
        // Only a date that ends in its year can be in doubt.
        guard cell.text.prefix(3).contains(where: "/-".contains) else { continue }
        let possible = Array(ParsedDate(cell.text).readings.keys)
        if possible.count == 1 { orders[index].formUnion(possible) }
      }
    }
    let everywhere: Set<DecimalMark> = Set(marks.joined())
    let usual: [UInt8: DecimalMark] = [UInt8(ascii: ","): .point, UInt8(ascii: ";"): .comma]
    let likely = everywhere.isEmpty ? usual[records.delimiter] : everywhere.only
    return zip(marks, orders).map {
      ColumnFormat(
        sure: decimalMark ?? $0.only, likely: $0.isEmpty ? likely : nil, dateOrder: $1.only)
    }
  }
}

extension Set {
  fileprivate var only: Element? { count == 1 ? first : nil }
}
