/// Debian 13 has Inter 4.1, some of whose characters are wider or narrower than in the Inter 3 of Debian 12,
/// to which ``WidthFit`` is fitted.
enum InterVersion {
  /// From the dot of its i to the tail of its y it has 0.959 ems, where the older one has 0.955.
  static let heightening: Double = 0.959 / 0.955

  /// How much wider they are in the regular and the bold face, in thousandths of an em.
  private static let widenings: [Unicode.Scalar: (regular: Double, bold: Double)] = [
    " ": (0, 5), "!": (9, 13), "\"": (62, 159), "%": (169, 156), "&": (5, -2), "'": (78, 130),
    "(": (3, -32), ")": (3, -32), "*": (1, -6), ",": (8, 31), ".": (13, 36), "0": (6, -14),
    "1": (-58, -58), "2": (5, 0), "3": (-19, -14), "5": (-15, -22), "6": (-3, -11), "7": (-5, -13),
    "8": (2, -10), "9": (-3, -11), ":": (13, 36), ";": (22, 40), "@": (30, -14), "A": (14, -1),
    "C": (3, -12), "D": (3, -5), "E": (3, -5), "G": (3, -10), "J": (28, 15), "K": (20, 30),
    "M": (14, 17), "N": (1, 27), "O": (3, -11), "Q": (3, -6), "V": (14, -1), "W": (36, 2),
    "X": (40, 24), "Y": (14, 7), "[": (3, -32), "]": (3, -32), "`": (-174, -132), "a": (-2, 0),
    "b": (-8, -5), "c": (13, 1), "d": (-8, -5), "e": (1, -2), "f": (9, 12), "g": (4, -1),
    "h": (0, -2), "i": (5, -1), "j": (5, -1), "k": (5, -2), "l": (5, -1), "m": (7, 1), "n": (6, 1),
    "o": (3, 0), "p": (3, -2), "q": (3, -2), "r": (4, -2), "s": (5, -2), "t": (-36, -22),
    "u": (10, 1), "v": (5, 14), "w": (6, 0), "x": (6, 6), "y": (5, 16), "z": (11, 1), "{": (64, 60),
    "|": (6, -2), "}": (64, 60), "‘": (62, 68), "’": (76, 83), "“": (60, 119), "”": (60, 111),
    "…": (43, 203),
  ]
  /// In ems. Taking more from a glyph's advance would make it touch its neighbours.
  private static let greatestWidening: Double = 0.08

  /// The older one has 2,816 units to the em.
  static func isNewer(_ face: Typeface) -> Bool {
    face.metrics.unitsPerEm == 2048 && face.postScriptName.hasPrefix("Inter")
  }

  /// In ems.
  static func widening(of scalar: Unicode.Scalar, weight: Int) -> Double {
    guard let (regular, bold) = widenings[scalar] else { return 0 }
    let widening = (regular + (bold - regular) * Double(weight - 400) / 300) / 1000
    return min(max(widening, -greatestWidening), greatestWidening)
  }

  static func meanWidening(of kind: CharacterClass, weight: Int) -> Double {
    let sample = kind.sample.unicodeScalars
    return sample.reduce(0) { $0 + widening(of: $1, weight: weight) } / Double(sample.count)
  }
}
