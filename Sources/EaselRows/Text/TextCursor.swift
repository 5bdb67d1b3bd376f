import Foundation

/// Walks a file's text as UTF-8, with every kind of line end as a line feed. It can go back within one record.
final class TextCursor {
  struct Place {
    fileprivate var index: Int = 0
    var line: Int = 1
    /// In bytes, from 1.
    var column: Int = 1
  }

  /// No record may be longer, so that a quote left open cannot swallow a whole file.
  static let longestRecord: Int = 1 << 20

  private(set) var place: Place = Place()
  private let file: TextFile
  private let converter: iconv_t
  private var offset: Int = 0
  private var text: [UInt8] = []
  private var followsReturn: Bool = false

  init(_ file: TextFile) throws(RowError) {
    guard let converter = iconv_open("UTF-8", file.encoding), Int(bitPattern: converter) != -1
    else {
      throw RowError("there is no encoding named '\(file.encoding)'; `iconv -l` lists them")
    }
    self.file = file
    self.converter = converter
    if try peek() != nil, text.starts(with: [0xEF, 0xBB, 0xBF]) { place.index = 3 }
  }

  deinit { iconv_close(converter) }

  func peek() throws(RowError) -> UInt8? {
    while place.index == text.count { guard try fill() else { return nil } }
    return text[place.index]
  }

  /// Passes the byte that ``peek()`` gave.
  func advance() {
    if text[place.index] == 10 {
      place.line += 1
      place.column = 0
    }
    place.index += 1
    place.column += 1
  }

  func skip(while isSkipped: (UInt8) -> Bool) throws(RowError) {
    while let byte = try peek(), isSkipped(byte) {
      advance()
      _ = beginRecord()
    }
  }

  /// Lets go of all that came before, and gives the place to come back to.
  func beginRecord() -> Place {
    if place.index >= 1 << 16 {
      text.removeFirst(place.index)
      place.index = 0
    }
    return place
  }

  func rewind(to start: Place) { place = start }
  func length(since start: Place) -> Int { place.index - start.index }
  func bytes(since start: Place) -> Data { Data(text[start.index..<place.index]) }

  private func fill() throws(RowError) -> Bool {
    var input = try TextFile.chunk(of: file.handle, at: offset)

    var output: [UInt8] = Array(repeating: 0, count: 4 * input.count + 16)
    let isAtEnd = input.isEmpty
    var unread = input.count
    var room = output.count
    input.withUnsafeMutableBytes { input in
      output.withUnsafeMutableBytes { output in
        var source = input.baseAddress?.assumingMemoryBound(
          to: CChar.self)
        var target = output.baseAddress?.assumingMemoryBound(
          to: CChar.self)
        // With no input it gives up a last letter that it held back, in case an accent followed.
        _ =
          isAtEnd
          ? iconv(converter, nil, nil, &target, &room)
          : iconv(converter, &source, &unread, &target, &room)
      }
    }
    // A character that the chunk cuts short starts the next one.
    guard isAtEnd || unread < input.count else {
      throw RowError(
        "the text is not \(file.encoding) from here on; save it as UTF-8, or name its --encoding",
        line: place.line)
    }
    offset += input.count - unread
    for byte in output.dropLast(room) {
      if byte != 10 || !followsReturn { text.append(byte == 13 ? 10 : byte) }
      followsReturn = byte == 13
    }
    return !isAtEnd || room < output.count
  }
}
