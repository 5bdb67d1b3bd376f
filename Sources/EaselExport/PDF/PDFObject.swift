internal import CEaselDigest
import EaselCodecs
import Foundation

/// A dictionary, an array or a stream of a PDF file, before it has a number.
///
/// Objects refer to one another by a digest of their contents. So pages can be made in several
/// processes, and what they have in common is written once.
struct PDFObject: Codable {
  /// In a string, it reads as a reference to the object.
  struct ID: Hashable, Codable, CustomStringConvertible {
    /// It stands on both sides of a reference, and nowhere else in an object's text.
    static let delimiter: Unicode.Scalar = "\u{1}"

    let digest: String

    var description: String { String(Self.delimiter) + digest + String(Self.delimiter) }

    init(digest: Substring) { self.digest = String(digest) }

    init(hashing bytes: Data) {
      var output = [UInt8](repeating: 0, count: 32)
      bytes.withUnsafeBytes { easelSHA256($0.baseAddress, $0.count, &output) }
      digest = Data(output.prefix(15)).base64EncodedString()
    }
  }

  /// For a stream, the entries of its dictionary but for `Length`, without the brackets.
  let text: String
  let stream: Data?

  var id: ID { ID(hashing: Data(text.utf8) + (stream ?? Data())) }

  init(_ text: String, stream: Data? = nil) {
    self.text = text
    self.stream = stream
  }

  init(_ entries: String, compressing stream: Data) {
    guard let compressed = stream.compressed() else {
      self.init(entries, stream: stream)
      return
    }
    self.init(entries + "/Filter/FlateDecode", stream: compressed)
  }
}
