import EaselDrawing
import EaselUI
import Testing

@MainActor @Suite struct FontSynthesisTests {
  @Test func smallCapitalsAreScaledCapitalsWhereTheFontHasNone() {
    let font = Font.system(size: 20, design: .rounded)
    let runs = Text("Ab1").font(font.lowercaseSmallCaps()).runs()
    #expect(runs.map(\.text) == ["A", "b", "1"])
    #expect(runs.map(\.size) == [20, 16, 20])
    #expect(runs.flatMap(\.glyphs).map(\.id) == Text("AB1").font(font).runs()[0].glyphs.map(\.id))
    #expect(Text("Ab").font(font.uppercaseSmallCaps()).runs().map(\.size) == [16, 20])
  }

  @Test func aFontsOwnSmallCapitalsAreUsed() {
    let font = Font.system(size: 20, design: .serif)
    let run = Text("b").font(font.smallCaps()).runs()[0]
    #expect(run.size == 20)
    #expect(run.glyphs[0].id != Text("b").font(font).runs()[0].glyphs[0].id)
  }

  @Test(arguments: [(Font.Design.rounded, true), (.monospaced, true), (.serif, false)])
  func onlyAFaceWithNoItalicIsSlanted(design: Font.Design, isSlanted: Bool) {
    let text = Text("a").fontDesign(design)
    #expect((text.italic().runs()[0].slant > 0) == isSlanted)
    #expect(text.runs()[0].slant == 0)
  }

  @Test func aVariableValueThatCannotBeShownWarns() {
    func warnings(_ value: Double?) -> [String] {
      Diagnostics.collecting { Image(systemName: "wifi", variableValue: value).pixels(30, 30) }
        .warnings
    }
    #expect(warnings(0.3).count == 1)
    #expect(warnings(1).isEmpty && warnings(nil).isEmpty)
  }
}
