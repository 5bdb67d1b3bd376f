/// How the glyphs of a face are spaced and stretched to take the room that Apple's system font does.
/// Lengths are in ems.
///
/// The figures for SF Pro are a least-squares fit to widths that iamcgn/swiftui-web recorded on iOS.
struct WidthFit {
  /// The mean advance of each class in SF Pro Text, what 100 more weight adds, and what the display
  /// design adds.
  private static let means: [(regular: Double, weight: Double, display: Double)] = [
    (0.5179, 0.0111, -0.0635), (0.6812, 0.0109, -0.0582), (0.6056, 0.0112, -0.0289),
    (0.2846, -0.002, -0.0583),
  ]
  /// How far the text design has turned into the display design, by size.
  private static let displayShare: Polyline = [17: 0, 20: 0.2, 22: 0.48, 24: 0.8, 28: 1]
  /// By Apple's scale of widths. These are estimates, since no recording has them.
  private static let stretches: Polyline = [
    -1: 0.5, -0.3: 0.7, -0.2: 0.83, 0: 1, 0.2: 1.17, 1: 1.5,
  ]
  /// How far single characters of SF Pro differ from Inter's, beyond their class, in thousandths.
  private static let interCorrections: [Unicode.Scalar: Double] = [
    ",": 6, ".": 8, "/": -50, "_": 85, ":": 24, "…": -12, "−": -17, "0": -5, "2": -6, "3": -14,
    "5": 8,
    "6": 10,
    "7": -13, "8": 15, "9": 8, "A": -21, "B": 11, "C": -16, "E": 12, "F": 17, "G": 3, "H": 18,
    "I": -6, "L": 8, "M": -25, "P": 3, "R": 7, "T": -10, "U": 7, "V": -17, "W": 7, "a": -3, "f": -4,
    "i": 7, "k": 3, "l": 16, "m": 5, "n": 5, "p": 11, "r": 14, "u": -6, "v": -3, "w": -36, "x": -7,
    "y": -10,
  ]
  /// What the display design adds to those, fitted to where letters stand in snapshots from iOS 18.
  private static let displayCorrections: [Unicode.Scalar: Double] = [
    " ": -14, "!": 27, "'": 68, ",": -72, ".": -15, "5": 3, "8": 27, ":": -4, "A": -9, "B": -4,
    "C": 11, "D": -7, "E": -7, "F": -12, "G": 18, "H": -3, "I": -7, "L": -17, "M": 4, "N": 13,
    "O": 29, "P": -53, "R": -4, "S": -4, "T": -43, "W": 16, "Y": -29, "a": 6, "b": 8, "c": 9,
    "d": 4, "f": -7, "g": 15, "h": 25, "i": 11, "j": 17, "k": 12, "l": 4, "m": 13, "n": 6,
    "p": -8, "q": 15, "r": -21, "s": 3, "t": -3, "u": 18, "v": 9, "w": 37, "x": -8, "y": 17,
    "z": -14,
  ]
  /// How far the display design's own measurements apply. They were taken from 28 points up.
  private static let titleShare: Polyline = [26: 0, 28: 1]
  private static let bulletAdvance: Double = 0.476
  private static let monoAdvance: Double = 0.618

  /// The factor on the widths of glyphs.
  private(set) var stretch: Double = 1
  /// The factor on the heights of glyphs.
  private(set) var height: Double = 1
  /// The distance between the dots of an ellipsis. Nil if the face's own ellipsis will do.
  private(set) var ellipsisPitch: Double?
  /// Added to the advances of each class.
  private var tracking: [Double] = [0, 0, 0, 0]
  /// The factor on ``interCorrections``.
  private var correctionUnit: Double = 0
  /// The factor on ``displayCorrections``.
  private var displayUnit: Double = 0
  /// Set if the face is the newer Inter.
  private var newerInterWeight: Int?
  private var bullet: Double?
  private var digit: Double?

  /// Leaves a face as it is.
  init() {}

  init(_ match: FontMatch, span: TextSpan) {
    let style = span.style
    let size = style.glyphSize
    let family = style.font.family
    switch (match.origin, family) {
    case (.named, _): return
    case (.apple(let font), _): tracking = tracking.map { _ in font.tracking(at: size) }
    case (.standIn, .monospaced):
      tracking = tracking.map { _ in Self.monoAdvance - match.face.meanAdvance(of: .digit) }
    case (.standIn, .serif):
      stretch = 0.96
      tracking = tracking.map { _ in AppleFont.newYorkSmall.tracking(at: size) - 0.0028 }
    case (.standIn, _):
      newerInterWeight = match.newerInterWeight
      fitToSFPro(match.face, span: span)
    }
    if family == .sans, let width = style.font.width { widen(by: Self.stretches[width.value]) }
  }

  /// What a glyph's advance becomes, and how far right the glyph moves to stay centred in it.
  func place(_ scalar: UInt32, advance natural: Double) -> (advance: Double, shift: Double) {
    let kind = CharacterClass(scalar)
    let tracked = natural * stretch + tracking[kind.rawValue]
    let fixed = kind == .digit ? digit : scalar == 0x2022 ? bullet : nil
    let advance = fixed ?? tracked + (Unicode.Scalar(scalar).map(correction(for:)) ?? 0)
    return (advance, (advance - tracked) / 2)
  }

  private func correction(for scalar: Unicode.Scalar) -> Double {
    let widening = newerInterWeight.map { InterVersion.widening(of: scalar, weight: $0) } ?? 0
    let text = Self.interCorrections[scalar, default: 0] * correctionUnit - widening * stretch
    guard displayUnit > 0 else { return text }
    return text + Self.displayCorrections[scalar, default: 0] * displayUnit
  }

  private mutating func fitToSFPro(_ face: Typeface, span: TextSpan) {
    let style = span.style
    let isRounded = style.font.family == .rounded
    let display = Self.displayShare[style.glyphSize]
    let weight = Double((style.font.weight ?? 400) - 400) / 100
    let own = AppleFont.text.tracking(at: style.glyphSize) - (isRounded ? 0.004 : 0)
    func wantedMean(_ kind: CharacterClass) -> Double {
      let mean = Self.means[kind.rawValue]
      let curve = kind == .space ? 0 : weight * (0.0007 * weight + 0.0029 * display)
      return mean.regular + mean.weight * weight + mean.display * display + curve + own
    }
    // Tracking alone would make letters touch. Quicksand's digits are narrow enough as they are.
    if !isRounded {
      stretch = 1 - 0.05 * display
    } else if span.text.contains(where: \.isLetter) {
      stretch = min(1, (wantedMean(.lowercase) + 0.012) / face.meanAdvance(of: .lowercase))
    }
    tracking = CharacterClass.allCases.map { kind in
      let widening = newerInterWeight.map { InterVersion.meanWidening(of: kind, weight: $0) } ?? 0
      return wantedMean(kind) - (face.meanAdvance(of: kind) - widening) * stretch
    }
    correctionUnit = isRounded ? 0 : 0.001
    let title = isRounded ? 0 : Self.titleShare[style.glyphSize]
    displayUnit = 0.001 * title
    height = 1 - 0.045 * title
    if newerInterWeight != nil && title > 0 { height /= InterVersion.heightening }
    if title == 1 { ellipsisPitch = 0.183 + 0.011 * weight + own }
    bullet = Self.bulletAdvance + own
    // SF Pro's even digits are as wide as its zero.
    if style.features.contains("tnum") {
      digit = place(0x30, advance: face.advance(of: "0")).advance
    }
  }

  private mutating func widen(by factor: Double) {
    stretch *= factor
    tracking = tracking.map { $0 * factor }
    correctionUnit *= factor
    displayUnit *= factor
    ellipsisPitch = ellipsisPitch.map { $0 * factor }
    bullet = bullet.map { $0 * factor }
    digit = digit.map { $0 * factor }
  }
}
