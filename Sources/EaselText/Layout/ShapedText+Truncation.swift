/// Which part of a line gives way to an ellipsis.
package enum Truncation: Sendable {
  case head, middle, tail
}

extension ShapedText {
  private struct Piece {
    /// The index of its span in the whole text.
    let origin: Int
    let span: TextSpan
    let level: Int8
  }

  /// As much of the rest of a paragraph as fits on one line together with an ellipsis.
  func truncated(_ rest: Paragraph, to width: Double, at truncation: Truncation) -> TextLine {
    let range = rest.range
    let shown = itemIndices(in: range.lowerBound..<lineEnd(in: range, width: width))
    let styled = shown.last.map { items[$0].span } ?? 0
    let ellipsis = TextSpan("…", style: spans[styled].style)
    let alone = ellipses[styled] ?? ShapedText([ellipsis], levels: [0], cutFrom: self)
    ellipses[styled] = alone
    let room = width - alone.width(of: 0..<1)
    // Every stack asks a text for its size at no width.
    if room < 0 { return TextLine(0..<1, of: alone, origins: [styled]) }
    let cuts = (range.lowerBound...range.upperBound).filter { startsCharacter[$0] }
    // If the paragraph fits, what is missing is the text after it.
    let truncation = self.width(of: range) <= room ? .tail : truncation
    let headRoom = truncation == .head ? -1 : truncation == .middle ? room / 2 : room
    let headEnd =
      cuts.last { self.width(of: range.lowerBound..<$0) <= headRoom } ?? range.lowerBound
    let headRange = trimmed(range.lowerBound..<headEnd)
    let tailRoom = truncation == .tail ? -1 : room - self.width(of: headRange)
    let tailStart =
      cuts.dropLast().first {
        $0 >= headEnd && !isSpace($0) && self.width(of: $0..<range.upperBound) <= tailRoom
      } ?? range.upperBound

    let head = pieces(in: headRange)
    let tail = pieces(in: tailStart..<range.upperBound)
    // At either end of the line, the ellipsis runs as its paragraph does.
    let level = min(head.last?.level ?? rest.level, tail.first?.level ?? rest.level)
    let all = head + [Piece(origin: styled, span: ellipsis, level: level)] + tail
    let levels = all.flatMap { repeatElement($0.level, count: $0.span.text.unicodeScalars.count) }
    let text = ShapedText(all.map(\.span), levels: levels, cutFrom: self)
    return TextLine(text.scalars.indices, of: text, origins: all.map(\.origin))
  }

  private func pieces(in range: Range<Int>) -> [Piece] {
    items(in: range).filter { !$0.range.isEmpty }.map { item in
      var span = spans[item.span]
      span.text = string(of: item.range)
      return Piece(origin: item.span, span: span, level: item.level)
    }
  }
}
