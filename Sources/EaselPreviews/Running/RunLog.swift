import Foundation

/// What the process that runs previews wrote as it went: the replacements that it reached and, if it
/// crashed, where.
///
/// It does not wait for a reply, which a crash would lose.
package struct RunLog {
  private(set) var reached: [Int] = []
  private var frames: [(library: String, offset: String)] = []
  private var fatalError: String?

  /// The line that tells of a replacement. `CEaselCrash` writes the others.
  package static func line(reaching id: Int) -> String { "reached \(id)\n" }

  init(_ bytes: [UInt8]) {
    for line in String(decoding: bytes, as: UTF8.self).split(separator: "\n") {
      let words = line.split(separator: " ", maxSplits: 2).map(String.init)
      if let message = fatalError {
        fatalError = "\(message) \(line)"
      } else if words.first == "reached", let id = Int(words[words.count - 1]) {
        reached.append(id)
      } else if words.first == "frame", words.count == 3 {
        frames.append((library: words[2], offset: words[1]))
      } else if words.first == "message" {
        fatalError = words.dropFirst().joined(separator: " ")
      }
    }
  }

  /// Such as "Index out of range", without the place in Swift's own sources.
  var crashMessage: String? {
    guard let fatalError else { return nil }
    let start = fatalError.firstMatch(of: /:\d+: (Fatal error: )?/)?.range.upperBound
    return String(fatalError[(start ?? fatalError.startIndex)...])
  }

  /// The innermost line of the user's that was running at the crash.
  func crashPlace(in libraries: [String], runner: ToolRunner) -> (file: String, line: Int)? {
    let own = frames.filter { libraries.contains($0.library) }
    guard let library = own.first?.library else { return nil }
    let offsets = own.filter { $0.library == library }.map(\.offset)
    let places = try? runner.run("addr2line", ["--inlines", "-e", library] + offsets).text
    // Code that the compiler made up has no line, or a file that is none of the user's.
    return places?.split(separator: "\n").lazy.compactMap { place in
      guard let match = place.prefixMatch(of: /(.*\.swift):(\d+)/), let line = Int(match.2),
        line > 0, !match.1.contains("@__swiftmacro_"), FileIdentity(String(match.1)) != nil
      else { return nil }
      return (URL(filePath: String(match.1)).standardized.path, line)
    }.first
  }
}

/// A request that the user's code did not answer with a picture.
package struct PreviewFailure: Error, CustomStringConvertible {
  let message: String
  /// The replacements that it had reached.
  var reached: [Int] = []
  /// The line of the user's that trapped.
  var place: (file: String, line: Int)?

  package var description: String {
    place.map { "\(shortPath($0.file)):\($0.line): \(message)" } ?? message
  }
}
