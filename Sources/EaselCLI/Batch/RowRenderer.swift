import EaselDrawing
import EaselExport
import EaselPreviews
import EaselRows

/// The child process's side of a batch, which draws the view for each row that it is sent.
@MainActor
struct RowRenderer {
  let view: RowView
  let settings: PreviewSettings
  let encoding: Encoding
  let timing: Timing
  /// Whether a warning fails a row.
  let isStrict: Bool
  /// Set if the rows are the pages of one file.
  let pageEncoder: PDFPageEncoder?
  let series: PNGSeries

  /// The row's file, or its page of the one PDF.
  func draw(_ row: Row) throws -> Data {
    guard let pageEncoder else {
      return try checkingWarnings {
        timing.isAnimated
          ? try timing.file(of: [start(row)], encoding: encoding, inspect: inspect)
          : try series.file(of: timing.still(of: start(row), inspect: inspect))
      }
    }
    let page = try checkingWarnings {
      try encoding.page(of: timing.still(of: start(row), inspect: inspect), with: pageEncoder)
    }
    let message = try page.serialized()
    pageEncoder.markDelivered(page)
    return message
  }

  private func start(_ row: Row) throws -> LiveView {
    settings.live(try view.view(for: row), time: timing.clock)
  }

  private func inspect(_ live: LiveView, _: Drawing) throws {
    if isStrict { try live.warnOfTruncatedText() }
  }

  private func checkingWarnings<Value>(_ work: () throws -> Value) throws -> Value {
    guard isStrict else { return try work() }
    let (value, warnings) = try Diagnostics.collecting(work)
    guard warnings.isEmpty else { throw Failure(warnings.joined(separator: "; also, ")) }
    return value
  }
}
