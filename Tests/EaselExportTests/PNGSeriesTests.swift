import EaselCodecs
import EaselDrawing
import EaselExport
import TestSupport
import Testing

@MainActor
@Suite struct PNGSeriesTests {
  /// A card in which a word, a shadow, a blur and a hole each have a few places and looks.
  func card(_ dice: inout Dice) throws -> Drawing {
    let hasHole = dice.integer(0...4) == 0
    let view = ZStack {
      LinearGradient(colors: [.indigo, .orange], startPoint: .topLeading, endPoint: .bottom)
      Text(dice.pick(["Ágj", "Pier", ""])).font(.system(size: 30)).offset(y: dice.pick([-97.3, 0]))
      Circle().fill(.green).frame(width: 30).shadow(radius: 6, y: 9)
        .offset(x: 40, y: dice.pick([-20, -20, 31.5, 140]))
      Capsule().frame(width: 50, height: 9).blur(radius: dice.pick([3, 3, 3, 11])).offset(y: 80)
      if hasHole { Rectangle().frame(width: 5, height: 5).blendMode(.destinationOut) }
    }
    return try view.drawing(
      size: CGSize(width: 400, height: dice.integer(0...9) == 0 ? 203 : 251), scale: 2)
  }

  @Test(arguments: [false, true]) func aFileDoesNotDependOnTheOneBefore(dithers: Bool) throws {
    var dice = Dice(seed: 22)
    var encoding = Encoding(format: .png, scale: 2)
    encoding.dithers = dithers
    let series = PNGSeries(encoding)
    for _ in 0..<30 {
      let drawing = try card(&dice)
      let file = try series.file(of: drawing)
      #expect(try file == PNGSeries(encoding).file(of: drawing))
      #expect(
        try Bitmap.read(file).allPixels == Bitmap.read(encoding.file(of: [drawing])).allPixels)
    }
  }

  /// Noise is stored, and the rest is coded, so bands end in each kind of block and at each bit.
  @Test func libspngReadsTheBands() throws {
    var dice = Dice(seed: 5)
    let bitmap = Bitmap.of(width: 4600, height: 400) { x, y in
      let isNoise = y % 80 < 8 || x < y
      return 0xFF00_0000 | (isNoise ? UInt32(truncatingIfNeeded: dice.next()) : UInt32(x / 90))
    }
    let file = try BandedPNG(bitmap).file(dotsPerInch: nil)
    #expect(try Bitmap.read(file).allPixels == bitmap.allPixels)
  }

  @Test func aPictureThatGainsAHoleIsMadeAnew() throws {
    let picture = try BandedPNG(Bitmap.of(width: 5000, height: 20) { _, _ in .max })
    #expect(picture.wholeBands(covering: 9..<17) == 8..<20)
    let clear = Bitmap.of(width: 5000, height: 8) { _, _ in 0 }
    #expect(try picture.replacingRows(from: 8, with: clear) == nil)
  }
}
