/// Where the items of a lazy `ForEach` start along its axis, from the start of the first: measured for
/// those that are made, and estimated for the rest.
struct ItemPositions {
  /// From one item to the next, on average.
  let stride: CGFloat
  private let made: Range<Int>
  private let count: Int
  /// For each item that is made, and then for the next. They never decrease.
  private let starts: [CGFloat]

  /// - Parameters:
  ///   - offsets: For each item that is made, where it is from some origin. Nil for one that shows nothing.
  ///   - length: That of all the items that are made.
  init(
    made: Range<Int>, count: Int, leadingLength: CGFloat, offsets: [CGFloat?], length: CGFloat,
    itemsPerLine: Int
  ) {
    let origin = offsets.compactMap(\.self).first ?? 0
    var starts: [CGFloat] = []
    for offset in offsets {
      let previous = starts.last ?? leadingLength
      starts.append(max(previous, offset.map { leadingLength + $0 - origin } ?? previous))
    }
    // Unlike the length, the distance to the last line has the spacing after every item that it spans.
    let lastLine = (made.count - 1) / itemsPerLine * itemsPerLine
    let distance = starts[lastLine] - leadingLength
    let isUneven = distance < length / 4
    stride =
      isUneven ? max(length, 1) / CGFloat(made.count) : max(distance, 1) / CGFloat(max(lastLine, 1))
    self.starts = starts + [max(starts[made.count - 1], leadingLength + length)]
    self.made = made
    self.count = count
  }

  func start(of index: Int) -> CGFloat {
    if index < made.lowerBound { return starts[0] * CGFloat(index) / CGFloat(made.lowerBound) }
    if index < made.upperBound { return starts[index - made.lowerBound] }
    return starts[0] + stride * CGFloat(index - made.lowerBound)
  }

  /// The item at a position, or else the nearest.
  func index(at position: CGFloat) -> Int {
    var index: CGFloat
    if position < starts[0] {
      index = starts[0] > 0 ? position / starts[0] * CGFloat(made.lowerBound) : 0
    } else if let next = starts.firstIndex(where: { $0 > position }) {
      index = CGFloat(made.lowerBound + next - 1)
    } else {
      index = CGFloat(made.upperBound) + (position - starts[made.count]) / stride
    }
    index = index.clamped(to: 0...CGFloat(count - 1))
    return min(Int(min(index, 9e18)), count - 1)
  }
}
