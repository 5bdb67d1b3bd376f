import EaselDrawing
import EaselGeometry
import EaselRaster
import TestSupport
import Testing

@Suite struct PaintTests {
  let all = Path("0 0 100 100 re")!
  let fade = Ramp(stops: [
    .init(location: 0, color: .clear), .init(location: 1, color: RGBA(red: 1, green: 0, blue: 0)),
  ])

  @Test(arguments: 1...20) func colorsCompositeBySourceOver(seed: Int) throws {
    var dice = Dice(seed: seed)
    let under = dice.color()
    let over = dice.color()
    let share = dice.number(0...1)
    let bitmap = try render(1, 1) {
      $0.fill(all, with: .color(under))
      $0.fill(Path(CGRect(x: 0, y: 0, width: share, height: 1)), with: .color(over))
    }
    let alpha = over.alpha * Float(share)
    let expected = zip(
      [over.red, over.green, over.blue, 1], [under.red, under.green, under.blue, 1]
    ).map { top, bottom in
      Int(255 * (top * alpha + bottom * under.alpha * (1 - alpha)) + 0.5)
    }
    #expect(worstDifference(bitmap.channels(0, 0), expected) <= 2)
  }

  @Test func gradientsMixInOklabAsRecordedOnIOS() throws {
    let ramp = Ramp(stops: [
      .init(location: 0, color: RGBA(red: 0, green: 122 / 255, blue: 1)),
      .init(location: 1, color: RGBA(red: 1, green: 0.8, blue: 0)),
    ])
    let paint = Paint.gradient(
      GradientPaint(ramp: ramp, geometry: .linear(start: Point(0.5, 0), end: Point(100.5, 0))))
    #expect(
      worstDifference(
        try render(100, 1) { $0.fill(all, with: paint) }.channels(52, 0), [153, 176, 178, 255]) <= 1
    )
  }

  @Test(arguments: [
    (GradientPaint.Spread.pad, [0, 64, 191, 255, 255]), (.repeating, [191, 64, 191, 64, 191]),
    (.mirrored, [64, 64, 191, 191, 64]),
  ])
  func gradientsSpreadAndKeepTheirHueAsTheyFade(spread: GradientPaint.Spread, alphas: [Int]) throws
  {
    let paint = GradientPaint(
      ramp: fade, geometry: .linear(start: Point(1, 0), end: Point(3, 0)), spread: spread)
    let bitmap = try render(5, 1) { $0.fill(all, with: .gradient(paint)) }
    #expect(worstDifference(bitmap.alphas, alphas) <= 1)
    #expect(worstDifference(bitmap.channels(2, 0), [191, 0, 0, 191]) <= 1)
  }

  @Test(arguments: [(5.0, 25.0), (25, 5)]) func aRadialGradientFollowsDistance(
    start: Double, end: Double
  ) throws {
    let paint = GradientPaint(
      ramp: fade, geometry: .radial(center: Point(10, 12), startRadius: start, endRadius: end))
    let expected = (0..<1600).map { index -> Int in
      let distance = Point(Double(index % 40) - 9.5, Double(index / 40) - 11.5).length
      return Int(255 * ((distance - start) / (end - start)).clamped(to: 0...1) + 0.5)
    }
    #expect(
      worstDifference(try render(40, 40) { $0.fill(all, with: .gradient(paint)) }.alphas, expected)
        <= 1)
  }

  @Test(arguments: 1...5) func anImageAtItsOwnSizeIsCopied(seed: Int) throws {
    var dice = Dice(seed: seed)
    let image = dice.image()
    let width = Double(image.width)
    let height = Double(image.height)
    #expect(
      try render(width, height) {
        $0.draw(ImagePattern(image, in: CGRect(x: 0, y: 0, width: width, height: height)))
      }.allPixels == image.pixels.allPixels)
  }

  @Test func anEnlargedImageIsBilinearWithFirmEdges() throws {
    let image = DecodedImage(.of(width: 2, height: 2) { x, y in x + y == 2 ? 0xFF00_0000 : 0 })
    let bitmap = try render(4, 4) {
      $0.draw(ImagePattern(image, in: CGRect(x: 0, y: 0, width: 4, height: 4)))
    }
    let shares = [0, 0.25, 0.75, 1]
    #expect(
      worstDifference(bitmap.alphas, shares.flatMap { y in shares.map { Int(255 * $0 * y + 0.5) } })
        <= 1)
  }
}
