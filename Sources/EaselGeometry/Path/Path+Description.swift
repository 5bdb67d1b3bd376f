extension Path: LosslessStringConvertible {
  /// The elements in postfix notation, to six significant digits: `0 0 m 10 0 l 5 5 0 10 q h`.
  public var description: String {
    var words: [String] = []
    func add(_ points: CGPoint..., letter: String) {
      for point in points { words.append(String(format: "%g %g", point.x.native, point.y.native)) }
      words.append(letter)
    }
    // swift-format-ignore: ReplaceForEachWithForLoop
    self.forEach { element in
      switch element {
      case .move(let end): add(end, letter: "m")
      case .line(let end): add(end, letter: "l")
      case .quadCurve(let end, let control): add(control, end, letter: "q")
      case .curve(let end, let first, let second): add(first, second, end, letter: "c")
      case .closeSubpath: add(letter: "h")
      }
    }
    return words.joined(separator: " ")
  }

  /// Reads the notation of ``description``; nil for an unknown operator or a wrong operand count.
  ///
  /// Four more operators are known: `re` (a rectangle from its origin and size), `v` (a cubic whose
  /// first control point is the current point), `y` (one whose second is its end) and `t` (a
  /// quadratic curve whose control point mirrors the previous one).
  public init?(_ string: String) {
    self.init()
    var numbers: [Double] = []
    for word in string.split(whereSeparator: \.isWhitespace) {
      if let number = Double(word) {
        numbers.append(number)
        continue
      }
      // An operator may follow its last operand with no space between.
      let letters = word.reversed().prefix(while: \.isLetter).count
      if letters < word.count {
        guard let number = Double(word.dropLast(letters)) else { return nil }
        numbers.append(number)
      }
      guard perform(word.suffix(letters), with: numbers) else { return nil }
      numbers.removeAll(keepingCapacity: true)
    }
  }

  private mutating func perform(_ name: Substring, with numbers: [Double]) -> Bool {
    func point(_ index: Int) -> Point { Point(numbers[2 * index], numbers[2 * index + 1]) }
    let current = pen ?? .zero
    switch (name, numbers.count) {
    case ("m", 2): move(point(0))
    case ("l", 2): line(point(0))
    case ("q", 4): quadratic(point(0), point(1))
    case ("c", 6): cubic(point(0), point(1), point(2))
    case ("v", 4): cubic(current, point(0), point(1))
    case ("y", 4): cubic(point(0), point(1), point(1))
    case ("t", 2):
      let previous = verbs.last == .quadratic ? points[points.count - 2] : current
      quadratic(current * 2 - previous, point(0))
    case ("re", 4):
      addRect(CGRect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3]))
    case ("h", 0): closeSubpath()
    default: return false
    }
    return true
  }
}
