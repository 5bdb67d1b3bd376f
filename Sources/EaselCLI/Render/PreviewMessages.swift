import EaselRows
import Foundation

/// What the command asks of the process that runs the user's code.
enum PreviewRequest: Codable {
  /// Always first. `words` is the command line, from which the process takes its settings.
  case load(library: String, words: [String], assetFolders: [String])
  case names(source: PreviewOrigin)
  /// One file of these pictures. The reply is followed by a message that holds it, unless it is a failure.
  case draw(pages: [PreviewPage])
  /// The same, of the view that a row of data decodes to.
  case drawRow(Row)
  /// Always last. After the reply, the channel carries a window's events and its view's commands.
  case show(page: PreviewPage)

  var makesPicture: Bool {
    switch self {
    case .draw, .drawRow: true
    case .load, .names, .show: false
    }
  }
}

/// One picture of a source.
struct PreviewPage: Codable {
  let source: PreviewOrigin
  let index: Int
}

struct PreviewReply: Codable {
  var sources: [PreviewOrigin] = []
  var names: [String?] = []
  var rowKeys: RowKeys?
  var size: CGSize?
  var warnings: [String] = []
  var failure: String?
}

/// Tells one `#Preview` or `PreviewProvider` from all others, in every process that loads them.
enum PreviewOrigin: Codable, Hashable {
  case macro(file: String, line: Int, column: Int)
  /// `rank` orders providers that share a name, as private ones in different files can.
  case provider(name: String, rank: Int)
}
