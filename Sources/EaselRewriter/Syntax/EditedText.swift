/// New text for a range of bytes.
struct Edit {
  let range: Range<Int>
  let text: String

  init(_ range: Range<Int>, text: String) {
    self.range = range
    self.text = text
  }

  init(insert text: String, at offset: Int) { self.init(offset..<offset, text: text) }
}

/// A file with edits made, in which every line keeps its number.
struct EditedText {
  private var bytes: [UInt8] = []
  /// Each edit that was made, and where its text now is.
  private var made: [(edit: Edit, range: Range<Int>)] = []
  private let lines: LineIndex

  /// An edit inside another is left out.
  init(_ original: [UInt8], edits: [Edit]) {
    var done = 0
    for edit in Self.outermost(edits) where edit.range.lowerBound >= done {
      bytes += original[done..<edit.range.lowerBound]
      let start = bytes.count
      // The line breaks go last, so that the text is on the first line of what it replaces.
      bytes += edit.text.utf8
      bytes += original[edit.range].filter(\.isLineBreak)
      made.append((edit, start..<bytes.count))
      done = edit.range.upperBound
    }
    bytes += original[done...]
    lines = LineIndex(bytes)
  }

  var text: String { String(decoding: bytes, as: UTF8.self) }

  /// Where a place in this text came from, and the range of the edit that made it, if one did.
  func origin(ofLine line: Int, column: Int) -> (offset: Int, editedRange: Range<Int>?) {
    let offset = min(lines.start(ofLine: line) + column - 1, bytes.count)
    guard let (edit, range) = made.last(where: { $0.range.lowerBound <= offset }) else {
      return (offset, nil)
    }
    if range.contains(offset) { return (edit.range.lowerBound, edit.range) }
    return (edit.range.upperBound + offset - range.upperBound, nil)
  }

  /// In order. What is inserted at the edge of a replaced range stays, outside it.
  private static func outermost(_ edits: [Edit]) -> [Edit] {
    edits.sorted { first, second in
      guard first.range.lowerBound == second.range.lowerBound else {
        return first.range.lowerBound < second.range.lowerBound
      }
      guard first.range.isEmpty == second.range.isEmpty else { return first.range.isEmpty }
      return first.range.count > second.range.count
    }
  }
}
