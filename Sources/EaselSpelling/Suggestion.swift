/// The candidate that `word` is most likely a slip for; nil if there are none.
package func nearest(to word: String, among candidates: [String]) -> String? {
  candidates.min { distance(word, $0) < distance(word, $1) }
}

/// The end of a message about a mistyped `word`: "; did you mean …?", or nothing if none is close.
package func suggestion(for word: String, among candidates: [String]) -> String {
  guard let best = nearest(to: word, among: candidates),
    distance(word, best) <= max(2, word.count / 3)
  else { return "" }
  return "; did you mean \(best)?"
}

/// One word inside the other counts as two slips at most, however much is missing.
private func distance(_ word: String, _ candidate: String) -> Int {
  let first = word.lowercased()
  let second = candidate.lowercased()
  let edits = editDistance(Array(first), Array(second))
  return min(first.count, second.count) > 3 && (first.contains(second) || second.contains(first))
    ? min(edits, 2) : edits
}

/// The fewest insertions, deletions and replacements that turn one into the other.
private func editDistance(_ first: [Character], _ second: [Character]) -> Int {
  var row = Array(0...second.count)
  for (index, letter) in first.enumerated() {
    var next = [index + 1]
    for (column, other) in second.enumerated() {
      next.append(
        min(next[column] + 1, row[column + 1] + 1, row[column] + (letter == other ? 0 : 1)))
    }
    row = next
  }
  return row[second.count]
}
