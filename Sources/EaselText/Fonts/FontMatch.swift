/// A face that answers a request.
struct FontMatch {
  enum Origin {
    /// An open font in place of a design of the system font.
    case standIn
    case apple(AppleFont)
    case named
  }

  let face: Typeface
  let origin: Origin
  /// What is wrong, if it is not what was asked for.
  var complaint: String?
  /// Its weight, if it is the newer Inter in place of the system font.
  var newerInterWeight: Int?

  /// Whether it takes the system font's line heights.
  var isSystem: Bool { if case .named = origin { false } else { true } }
}
