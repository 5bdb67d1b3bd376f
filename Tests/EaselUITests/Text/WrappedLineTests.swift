import EaselDrawing
import EaselText
import EaselUI
import TestSupport
import Testing

/// A line takes its glyphs from those of the whole text where it can.
@Suite struct WrappedLineTests {
  func runs(_ text: String, width: Double) -> [GlyphRun] {
    let span = TextSpan(text, style: TextStyle(font: FontRequest(family: .sans), size: 17))
    let lines = ShapedText([span], isRightToLeft: false).lines(width: width, truncation: .tail) {
      _, _ in true
    }.lines
    return lines.flatMap { $0.runs(from: .zero).compactMap(\.glyphs) }
  }

  /// The narrow width breaks words between kerned pairs, and inside an arrow's ligature.
  @Test(arguments: ["AVATAR To. Wavy LT office", "a->b-->c AWAY-Yard"], [14.0, 30, 75])
  func aLineIsShapedAsItWouldBeAlone(text: String, width: Double) throws {
    let wrapped = runs(text, width: width)
    #expect(wrapped.count > 1)
    for run in wrapped {
      let alone = try #require(runs(run.text, width: 1000).first)
      #expect(run.glyphs == alone.glyphs, "\(run.text)")
    }
  }
}
