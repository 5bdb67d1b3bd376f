/// How a mark's colour combines with what is beneath it, in gamma-encoded sRGB.
///
/// The numbers are those of Core Graphics. The formulas are the W3C's, except as SwiftUI was measured
/// to differ: `softLight` is (1 − 2s)b² + 2sb, and `plusDarker` is max(0, s + b − 1).
package enum Blend: Int32, CaseIterable, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight,
    hardLight
  case difference, exclusion, hue, saturation, color, luminosity
  case clear, copy, sourceIn, sourceOut, sourceAtop
  case destinationOver, destinationIn, destinationOut, destinationAtop, xor, plusDarker, plusLighter
}
