/// What is wrong with some path data, and where.
package struct PathDataError: Error, Equatable, CustomStringConvertible {
  /// Counted in characters from 1.
  package let position: Int
  package let problem: String

  package var description: String { "at character \(position): \(problem)" }
}

/// Reads the numbers of SVG's attributes, which need nothing between them where that is unambiguous.
struct NumberScanner {
  private let text: [Unicode.Scalar]
  private(set) var index: Int = 0

  init(_ text: String) {
    self.text = Array(text.unicodeScalars)
    skipSpace()
  }

  var next: Unicode.Scalar? { index < text.count ? text[index] : nil }

  var isAtNumber: Bool { next.map { "+-.0123456789".unicodeScalars.contains($0) } ?? false }

  func error(expected: String) -> PathDataError {
    let found =
      next.map { $0.value < 32 ? $0.escaped(asASCII: true) : String($0) }.map { "'\($0)'" }
      ?? "the end"
    return PathDataError(position: index + 1, problem: "expected \(expected), but found \(found)")
  }

  /// Passes one character and the space after it.
  mutating func advance() {
    index += 1
    skipSpace()
  }

  /// Passes a comma if there is one.
  @discardableResult
  mutating func skipComma() -> Bool {
    guard next == "," else { return false }
    advance()
    return true
  }

  mutating func word() -> String {
    var word = ""
    while let letter = next, letter.properties.isAlphabetic {
      word.unicodeScalars.append(letter)
      index += 1
    }
    skipSpace()
    return word
  }

  mutating func number() throws(PathDataError) -> Double {
    let start = index
    skip(oneOf: "+-")
    var digits = skipDigits()
    if skip(oneOf: ".") { digits += skipDigits() }
    guard digits > 0 else { throw error(expected: "a number") }
    // An `e` with no digits after it begins something else, such as a unit.
    let mantissaEnd = index
    if skip(oneOf: "eE") {
      skip(oneOf: "+-")
      if skipDigits() == 0 { index = mantissaEnd }
    }
    guard let value = Double(String(String.UnicodeScalarView(text[start..<index]))),
      abs(value) <= 1e30
    else {
      throw PathDataError(position: start + 1, problem: "the number is too large")
    }
    skipSpace()
    return value
  }

  /// An arc's flag is a single digit, which the next number may follow directly.
  mutating func flag() throws(PathDataError) -> Bool {
    guard let digit = next, digit == "0" || digit == "1" else {
      throw error(expected: "a flag (0 or 1)")
    }
    advance()
    return digit == "1"
  }

  /// As many numbers as come next.
  mutating func numbers() throws(PathDataError) -> [Double] {
    var result: [Double] = []
    while isAtNumber {
      result.append(try number())
      skipComma()
    }
    return result
  }

  @discardableResult
  private mutating func skip(oneOf choices: String) -> Bool {
    guard let next, choices.unicodeScalars.contains(next) else { return false }
    index += 1
    return true
  }

  private mutating func skipDigits() -> Int {
    let start = index
    while let next, ("0"..."9").contains(next) { index += 1 }
    return index - start
  }

  private mutating func skipSpace() { while next?.properties.isWhitespace == true { index += 1 } }
}
