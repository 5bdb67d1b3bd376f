import EaselUI
import Testing

/// Values that look alike in Easel still compare as they do on iOS.
@MainActor @Suite struct DistinctValueTests {
  private func areDistinct<Value: Equatable>(_ values: [Value]) -> Bool {
    values.allSatisfy { value in values.count { $0 == value } == 1 }
  }

  @Test func presentationAndControls() {
    let detents: [PresentationDetent] = [.medium, .large, .fraction(0.5), .fraction(1), .height(1)]
    #expect(areDistinct(detents))
    #expect(areDistinct([ScrollIndicatorVisibility.automatic, .visible, .hidden, .never]))
    #expect(areDistinct([ButtonBorderShape.automatic, .roundedRectangle, .capsule, .circle]))
    let filters: [PHPickerFilter] = [
      .livePhotos, .depthEffectPhotos, .bursts, .panoramas, .slomoVideos, .timelapseVideos,
      .cinematicVideos,
    ]
    #expect(areDistinct(filters))
  }

  @Test func stylesAndFonts() {
    #expect(
      areDistinct([
        Glass.regular, .regular.interactive(), .regular.interactive().tint(.red),
        .regular.tint(.red),
      ]))
    let fonts: [Font] = [
      .custom("A", size: 9), .custom("A", fixedSize: 9), .custom("A", size: 9, relativeTo: .title),
      .body, Diagnostics.collecting { Font.body.width(.condensed) }.result,
    ]
    #expect(areDistinct(fonts))
    let star = Image(systemName: "star")
    #expect(
      areDistinct([
        star.interpolation(.low), star.interpolation(.high),
        Image(systemName: "star", variableValue: 0),
      ]))
  }

  @Test func animationsAndSymbolEffects() {
    let animations: [Animation] = [
      .spring(duration: 1), .spring(duration: 1, blendDuration: 1),
      .spring(duration: 1).logicallyComplete(after: 1),
    ]
    #expect(areDistinct(animations) && areDistinct(animations.map { $0.delay(1) }))
    let effect: VariableColorSymbolEffect = .variableColor
    #expect(
      areDistinct([effect, effect.iterative, effect.cumulative, effect.reversing, effect.byLayer]))
    let replace: ReplaceSymbolEffect = .replace
    #expect(areDistinct([replace.downUp, replace.upUp, replace.offUp]))
  }
}
