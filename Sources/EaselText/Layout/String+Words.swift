internal import CEaselText

extension String {
  /// The words, by Unicode's rules and ICU's dictionaries, as ranges of Unicode scalars.
  /// Spaces and punctuation between words are in none of them.
  package var wordRanges: [Range<Int>] {
    let units = Array(utf16)
    var ends = [Int32](repeating: 0, count: units.count + 1)
    easelFindWords(units, units.count, &ends)
    var words: [Range<Int>] = []
    var offset = 0
    var start = 0
    var end = 0
    for (index, scalar) in unicodeScalars.enumerated() {
      if ends[offset] > 0 {
        start = index
        end = Int(ends[offset])
      }
      offset += scalar.utf16.count
      if offset == end { words.append(start..<index + 1) }
    }
    return words
  }
}
