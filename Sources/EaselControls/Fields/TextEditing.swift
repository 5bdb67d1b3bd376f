import EaselText

/// A string being edited, with its selection. Places are counted in Unicode scalars.
struct TextEditing: Equatable {
  private(set) var text: String
  /// The end of the selection that stays, and the end that moves.
  private(set) var anchor: Int
  private(set) var head: Int

  /// Places that are not between characters move to the boundary before them.
  init(_ text: String, anchor: Int = .max, head: Int = .max) {
    self.text = text
    self.anchor = 0
    self.head = 0
    let stops = boundaries
    self.anchor = stops.last { $0 <= anchor } ?? 0
    self.head = stops.last { $0 <= head } ?? 0
  }

  var length: Int { text.unicodeScalars.count }
  var selection: Range<Int> { min(anchor, head)..<max(anchor, head) }
  var selectedText: String { String(text.unicodeScalars[indices(of: selection)]) }

  private var boundaries: [Int] {
    text.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.unicodeScalars.count) }
  }

  mutating func move(to place: Int, extending: Bool = false) {
    self = TextEditing(text, anchor: extending ? anchor : place, head: place)
  }

  mutating func select(_ range: Range<Int>) {
    self = TextEditing(text, anchor: range.lowerBound, head: range.upperBound)
  }

  mutating func replaceSelection(with new: String) {
    let end = selection.lowerBound + new.unicodeScalars.count
    text.unicodeScalars.replaceSubrange(indices(of: selection), with: new.unicodeScalars)
    anchor = end
    head = end
  }

  /// The place one character or one word from the head.
  func neighbour(forward: Bool, byWord: Bool) -> Int {
    let stops = byWord ? words.map { forward ? $0.upperBound : $0.lowerBound } : boundaries
    return forward ? stops.first { $0 > head } ?? length : stops.last { $0 < head } ?? 0
  }

  func word(at place: Int) -> Range<Int> {
    words.first { $0.lowerBound <= place && place <= $0.upperBound } ?? place..<place
  }

  private var words: [Range<Int>] { text.wordRanges }

  private func indices(of range: Range<Int>) -> Range<String.Index> {
    let scalars = text.unicodeScalars
    let start = scalars.index(scalars.startIndex, offsetBy: range.lowerBound)
    return start..<scalars.index(start, offsetBy: range.count)
  }
}
