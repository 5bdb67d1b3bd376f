internal import CEaselText

/// Small capitals for a face that has none: its capitals, scaled down.
enum SmallCapitals {
  /// Brings a capital down to a little over the height of a lowercase letter.
  static let scale: Double = 0.8

  /// The capital to scale down in place of `character`. Nil if `features` ask for no small capital
  /// here, or `face` has its own.
  static func substitute(for character: Character, in face: Typeface, features: [String])
    -> Unicode.Scalar?
  {
    guard !features.isEmpty, let letter = character.unicodeScalars.first, character.isCased
    else { return nil }
    let feature = character.isLowercase ? "smcp" : "c2sc"
    let capitals = letter.properties.uppercaseMapping.unicodeScalars
    guard features.contains(feature), capitals.count == 1, let capital = capitals.first,
      face.has(capital)
    else { return nil }
    func glyphs(_ features: String) -> [UInt32] {
      face.shape(0..<1, of: [letter.value], rightToLeft: false, features: features).map(\.id)
    }
    return glyphs(feature) == glyphs("") ? capital : nil
  }
}
