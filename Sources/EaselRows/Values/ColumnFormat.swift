/// How a column writes its numbers and dates, as far as its cells that can be read only one way show.
struct ColumnFormat: Codable {
  var sure: DecimalMark?
  /// Enough to take this mark as the decimal one, but not to take the other as parting thousands.
  var likely: DecimalMark?
  var dateOrder: ParsedDate.Order?
}
