import EaselGeometry

/// Which part of a line gives way to an ellipsis.
package enum Truncation: Sendable {
  case head, middle, tail
}

extension ShapedText {
  /// The text in lines no wider than `width`, where a word that is wider is broken anywhere.
  ///
  /// - Parameter hasRoom: Asked about each line after the first. Once it says no, the line before
  ///   ends in an ellipsis.
  package func lines(
    width: Double, truncation: Truncation, hasRoom: (_ line: TextLine, _ above: [TextLine]) -> Bool
  ) -> (lines: [TextLine], isTruncated: Bool) {
    // A view is offered its own width again, which rounding may have made a hair smaller.
    let width = width + 1e-6
    var lines: [TextLine] = []
    var rest = 0..<0
    for paragraph in paragraphs where !spans.isEmpty {
      var start = paragraph.lowerBound
      repeat {
        let end = lineEnd(in: start..<paragraph.upperBound, width: width)
        let line = TextLine(start..<end, of: self)
        guard lines.isEmpty || hasRoom(line, lines) else {
          return (lines.dropLast() + [truncated(rest, to: width, at: truncation)], true)
        }
        lines.append(line)
        rest = start..<paragraph.upperBound
        start = end
      } while start < paragraph.upperBound
    }
    return (lines, false)
  }

  /// The range without the spaces at its end, unless they end the whole text.
  func trimmed(_ range: Range<Int>) -> Range<Int> {
    guard range.upperBound < scalars.count else { return range }
    return range.lowerBound..<(range.last { !isSpace($0) }.map { $0 + 1 } ?? range.lowerBound)
  }

  private func isSpace(_ index: Int) -> Bool { scalars[index] == 0x20 || scalars[index] == 0x3000 }

  private func lineEnd(in range: Range<Int>, width: Double) -> Int {
    var lastBreak: Int? = nil
    var lastCharacter: Int? = nil
    for end in range.lazy.map({ $0 + 1 }) where startsCharacter[end] {
      // Spaces may hang beyond the end.
      if !isSpace(end - 1) && self.width(of: range.lowerBound..<end) > width {
        return lastBreak ?? lastCharacter ?? end
      }
      lastCharacter = end
      if allowsBreak[end] { lastBreak = end }
    }
    return range.upperBound
  }

  /// As much of `range` as fits on one line together with an ellipsis.
  private func truncated(_ range: Range<Int>, to width: Double, at truncation: Truncation)
    -> TextLine
  {
    let styled = items(in: range.lowerBound..<lineEnd(in: range, width: width)).last?.span ?? 0
    let ellipsis = TextSpan("…", style: spans[styled].style)
    let room = width - ShapedText([ellipsis], isRightToLeft: false).width(of: 0..<1)
    let cuts = (range.lowerBound...range.upperBound).filter { startsCharacter[$0] }
    // If the paragraph fits, what is missing is the text after it.
    let truncation = self.width(of: range) <= room ? .tail : truncation
    let headRoom = truncation == .head ? -1 : truncation == .middle ? room / 2 : room
    let headEnd =
      cuts.last { self.width(of: range.lowerBound..<$0) <= headRoom } ?? range.lowerBound
    let head = trimmed(range.lowerBound..<headEnd)
    let tailRoom = truncation == .tail ? -1 : room - self.width(of: head)
    let tailStart: Int =
      cuts.first { $0 >= headEnd && self.width(of: $0..<range.upperBound) <= tailRoom }
      ?? range.upperBound

    func pieces(_ range: Range<Int>) -> [(origin: Int, span: TextSpan)] {
      items(in: range).map { item in
        var span = spans[item.span]
        span.text = string(of: item.range)
        return (item.span, span)
      }
    }
    let all =
      pieces(head) + [(styled, ellipsis)] + pieces(tailStart..<range.upperBound)
    let text = ShapedText(all.map(\.span), isRightToLeft: isRightToLeft)
    return TextLine(text.scalars.indices, of: text, origins: all.map(\.origin))
  }
}
