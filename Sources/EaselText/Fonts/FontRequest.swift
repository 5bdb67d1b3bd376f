/// A font as it is asked for.
package struct FontRequest: Hashable, Sendable {
  package enum Family: Hashable, Sendable {
    /// The stand-ins for the designs of Apple's system font.
    case sans, serif, rounded, monospaced
    /// A family's name, or one font's PostScript or full name.
    case named(String)
  }

  package var family: Family
  /// From 100 to 900; nil is the named font's own, or else regular.
  package var weight: Int?
  package var isItalic: Bool

  package init(family: Family, weight: Int? = nil, isItalic: Bool = false) {
    self.family = family
    self.weight = weight
    self.isItalic = isItalic
  }
}
