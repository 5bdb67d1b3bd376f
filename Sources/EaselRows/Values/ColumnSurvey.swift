/// Gathers the cells that can be read only one way, which tell how to read those that could be read two.
struct ColumnSurvey<Column: Hashable> {
  private struct Evidence {
    var marks: Set<DecimalMark> = []
    var orders: Set<DateOrder> = []
  }

  private let options: RowReader.Options
  private var columns: [Column: Evidence] = [:]
  private var everywhere: Evidence = Evidence()

  init(_ options: RowReader.Options) { self.options = options }

  var columnsWithEvidence: some Sequence<Column> { columns.keys }

  mutating func note(_ text: String, in column: Column) {
    // JSON may have new keys in every row.
    guard columns.count < 1000 || columns[column] != nil else { return }
    if text.utf8.contains(where: ".,".utf8.contains), let mark = ParsedNumber(text)?.mark {
      columns[column, default: Evidence()].marks.insert(mark)
      everywhere.marks.insert(mark)
    }
    // Only a date of three numbers that ends in its year can be in doubt.
    if text.utf8.count <= ParsedDate.longest, text.utf8.contains(where: "/-".utf8.contains),
      text.split(whereSeparator: { !$0.isASCIIDigit }).count >= 3,
      let order = ParsedDate(text).shownOrder
    {
      columns[column, default: Evidence()].orders.insert(order)
      everywhere.orders.insert(order)
    }
  }

  /// A column that shows nothing follows the others, if they agree.
  ///
  /// - Parameter usual: The decimal mark of most files of this kind.
  func format(of column: Column?, usual: DecimalMark?) -> ColumnFormat {
    let own = column.flatMap { columns[$0] } ?? Evidence()
    let likely = everywhere.marks.isEmpty ? usual : everywhere.marks.only
    return ColumnFormat(
      sure: options.decimalMark ?? own.marks.only, likely: own.marks.isEmpty ? likely : nil,
      dateOrder: options.dateOrder ?? (own.orders.isEmpty ? everywhere : own).orders.only,
      isDateOrderGiven: options.dateOrder != nil)
  }
}

extension Set {
  var only: Element? { count == 1 ? first : nil }
}
