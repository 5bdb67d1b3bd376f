internal import CEaselText
import EaselGeometry

/// A stretch of text in one style.
package struct TextSpan: Sendable {
  package var text: String
  package var style: TextStyle
  /// For a picture in the text: the room it takes, from its own origin on the baseline.
  package var attachment: Box?

  package init(_ text: String, style: TextStyle) {
    self.text = text
    self.style = style
  }

  package init(attachment: Box, style: TextStyle) {
    text = "\u{FFFC}"
    self.style = style
    self.attachment = attachment
  }

  package func scaled(by factor: Double) -> TextSpan {
    var span = self
    span.style.size *= factor
    span.style.leading *= factor
    span.style.letterSpacing *= factor
    span.style.baselineOffset *= factor
    span.attachment = attachment.map { Box(low: $0.low * factor, high: $0.high * factor) }
    return span
  }
}

/// All that decides where glyphs go. Lengths are in points.
package struct TextStyle: Sendable {
  package var font: FontRequest
  package var size: Double
  /// The room between one line's descent and the next one's ascent, beyond the font's own.
  package var leading: Double = 0
  package var letterSpacing: Double = 0
  /// OpenType features to turn on, or with a minus sign off.
  package var features: [String] = []
  /// Upwards.
  package var baselineOffset: Double = 0

  package init(font: FontRequest, size: Double) {
    self.font = font
    self.size = size.clamped(to: 0...1e6)
  }

  package var metrics: LineMetrics {
    LineMetrics(style: self, choice: FontLibrary.shared.withLock { $0.choice(for: font) })
  }
}

/// The vertical measures of a style, in points. Offsets go down from the baseline.
package struct LineMetrics: Sendable {
  /// The ascent and descent of Apple's system font, in ems. Its stand-ins take them, so that
  /// layouts agree with iOS.
  package static let systemExtent: (ascent: Double, descent: Double) = (0.952148, 0.241211)

  package var ascent: Double
  package var descent: Double
  package var leading: Double
  package let capHeight: Double
  package let underlineOffset: Double
  package let strikeOffset: Double
  package let lineThickness: Double

  init(style: TextStyle, choice: FontLibrary.FontMatch?) {
    let own = choice?.face.metrics ?? EaselFontMetrics()
    let isSystem = choice?.isSystem ?? true
    ascent = style.size * (isSystem ? Self.systemExtent.ascent : own.ascent)
    descent = style.size * (isSystem ? Self.systemExtent.descent : own.descent)
    leading = style.leading + (isSystem ? 0 : style.size * own.lineGap)
    capHeight = style.size * (isSystem ? 0.704590 : own.capHeight)
    underlineOffset = style.size * (isSystem ? 0.11 : own.underlineOffset)
    strikeOffset = style.size * own.strikeOffset
    lineThickness = style.size * own.underlineThickness
  }
}
