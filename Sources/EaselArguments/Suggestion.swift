/// The end of a message about a mistyped `word`: "; did you mean …?", or nothing if none is close.
package func suggestion(for word: String, among candidates: [String]) -> String {
  let scored: [(name: String, distance: Int)] = candidates.map {
    ($0, editDistance(Array(word.lowercased()), Array($0.lowercased())))
  }
  guard let best = scored.min(by: { $0.distance < $1.distance }),
    best.distance <= max(2, word.count / 3)
  else {
    return ""
  }
  return "; did you mean \(best.name)?"
}

/// The fewest insertions, deletions and replacements that turn one into the other.
private func editDistance(_ first: [Character], _ second: [Character]) -> Int {
  var row: [Int] = Array(0...second.count)
  for (index, letter) in first.enumerated() {
    var next: [Int] = [index + 1]
    for (column, other) in second.enumerated() {
      next.append(
        min(next[column] + 1, row[column + 1] + 1, row[column] + (letter == other ? 0 : 1)))
    }
    row = next
  }
  return row[second.count]
}
