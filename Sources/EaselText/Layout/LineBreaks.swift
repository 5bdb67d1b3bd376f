internal import CEaselText

/// Where a line may break: by Unicode's rules, except that a Korean word stays whole, as on iOS.
enum LineBreaks {
  /// For the position before each scalar, and for the end.
  static func find(in scalars: [UInt32], utf16 units: [UInt16]) -> [Bool] {
    var breaks = Array(repeating: false, count: units.count + 1)
    easelLineBreaks(units, units.count, &breaks)
    var allowed: [Bool] = []
    allowed.reserveCapacity(scalars.count + 1)
    var unit = 0
    var previous: UInt32 = 0
    for scalar in scalars {
      allowed.append(breaks[unit] && !isInsideKoreanWord(previous, scalar))
      unit += scalar > 0xFFFF ? 2 : 1
      previous = scalar
    }
    allowed.append(true)
    return allowed
  }

  private static func isInsideKoreanWord(_ before: UInt32, _ after: UInt32) -> Bool {
    guard Script.isHangul(before) || Script.isHangul(after) else { return false }
    // An ending may follow a number, a bracket or a quotation: 50%를, (주)는.
    let endsWordPart: Set<Unicode.GeneralCategory> = [.closePunctuation, .finalPunctuation]
    return [before, after].compactMap(Unicode.Scalar.init).allSatisfy {
      $0.properties.isAlphabetic || $0.properties.numericType != nil || $0 == "%"
        || endsWordPart.contains($0.properties.generalCategory)
    }
  }
}
