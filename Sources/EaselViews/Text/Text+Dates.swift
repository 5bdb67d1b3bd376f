nonisolated extension Text {
  public struct DateStyle: Equatable, Sendable {
    private let name: String

    public static let time: DateStyle = DateStyle(name: "time")
    public static let date: DateStyle = DateStyle(name: "date")
  }

  public init(_ date: Date, style: DateStyle) {
    self.init(
      date,
      format: Date.FormatStyle(
        date: style == .date ? .long : .omitted, time: style == .time ? .shortened : .omitted))
  }

  /// Shows what the formatter makes of `subject`, or nothing if it takes no such value.
  public init<Subject>(_ subject: Subject, formatter: Formatter) {
    let string = formatter.string(for: subject)
    if string == nil {
      Diagnostics.warn("a \(type(of: formatter)) cannot format a \(Subject.self)")
    }
    self.init(verbatim: string ?? "")
  }
}

extension LocalizedStringKey.StringInterpolation {
  public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
    appendInterpolation(Text(date, style: style))
  }

  public mutating func appendInterpolation<Subject>(_ subject: Subject, formatter: Formatter?) {
    appendInterpolation(
      formatter.map { Text(subject, formatter: $0) } ?? Text(String(describing: subject)))
  }
}

extension String {
  /// No table of translations is consulted.
  public init(
    localized key: String, table: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
  ) { self = key }
}
