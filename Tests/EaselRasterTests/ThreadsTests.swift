import EaselDrawing
import EaselGeometry
import EaselRaster
import TestSupport
import Testing

@Suite struct ThreadsTests {
  /// Large enough to be shared, with marks and layers of every height lying across the bands.
  func scene(seed: Int, threads: Int) throws -> Data {
    var dice = Dice(seed: seed)
    return try render(520, 611, engine: Engine(threads: threads)) { base in
      for index in 0..<30 {
        var painter = base
        let scale = dice.pick([0.3, 1, 5])
        painter.concatenate(
          CGAffineTransform(translationX: dice.number(-50...400), y: dice.number(-50...500))
            .scaledBy(x: scale, y: scale))
        if dice.integer(0...4) == 0 { painter.blend = dice.pick(Blend.allCases) }
        if dice.flip() { painter.clip(to: dice.scribble(-20...120), style: FillStyle()) }
        if index % 7 == 3 { painter.addFilter(.blur(sigma: dice.number(0...9), isOpaque: false)) }
        switch index % 3 {
        case 0: painter.fill(dice.scribble(-20...120), with: dice.gradient(0...100))
        case 1:
          painter.stroke(
            dice.scribble(-20...120), with: .color(dice.color()),
            style: StrokeStyle(lineWidth: 3, dash: dice.pick([[], [7, 4]])))
        default:
          painter.draw(ImagePattern(dice.image(), in: CGRect(x: 0, y: 0, width: 90, height: 70)))
        }
      }
    }.data
  }

  @Test(arguments: 1...8) func anyNumberOfThreadsGivesTheSameBytes(seed: Int) throws {
    let expected = try scene(seed: seed, threads: 1)
    #expect(expected.prefix(600_000).contains { $0 != 0 })
    for threads in [2, 3, 16] {
      #expect(try scene(seed: seed, threads: threads) == expected, "\(threads)")
    }
  }

  @Test func anErrorInABandIsThrown() {
    #expect(throws: RasterError.self) {
      try render(600, 600, engine: Engine(threads: 2)) {
        $0.stroke(
          Path(CGRect(x: 9, y: 500, width: 500, height: 50)), with: .color(.clear),
          style: StrokeStyle(dash: [1e-4]))
      }
    }
  }
}
