import EaselDrawing
import EaselGeometry
import EaselRaster
import TestSupport
import Testing

@Suite struct LayerTests {
  let all = Path("-9999 -9999 20000 20000 re")!

  /// The W3C's formulas for a source of (0.8, 0.4, 0.2) on (0.25, 0.5, 0.75), worked by hand.
  @Test(arguments: [
    (Blend.multiply, [0.2, 0.2, 0.15]), (.screen, [0.85, 0.7, 0.8]), (.overlay, [0.4, 0.4, 0.6]),
    (.darken, [0.25, 0.4, 0.2]),
    (.lighten, [0.8, 0.5, 0.75]), (.colorDodge, [1, 0.8333, 0.9375]), (.colorBurn, [0.0625, 0, 0]),
    (.softLight, [0.3625, 0.45, 0.6375]),
    (.hardLight, [0.7, 0.4, 0.3]), (.difference, [0.55, 0.1, 0.55]),
    (.exclusion, [0.65, 0.5, 0.65]), (.hue, [0.7042, 0.3708, 0.2042]),
    (.saturation, [0.2095, 0.5095, 0.8095]), (.color, [0.7545, 0.3545, 0.1545]),
    (.luminosity, [0.2955, 0.5455, 0.7955]),
    (.plusDarker, [0.05, 0, 0]), (.plusLighter, [1, 0.9, 0.95]),
  ])
  func blendModesFollowTheirFormulas(blend: Blend, expected: [Double]) throws {
    let bitmap = try render(1, 1) {
      $0.fill(all, with: .color(RGBA(red: 0.25, green: 0.5, blue: 0.75)))
      $0.blend = blend
      $0.fill(all, with: .color(RGBA(red: 0.8, green: 0.4, blue: 0.2)))
    }
    #expect(
      worstDifference(bitmap.channels(0, 0), expected.map { Int($0 * 255 + 0.5) } + [255]) <= 2)
  }

  /// A source of alpha 0.4 on a backdrop of alpha 0.6, drawn over the first of two pixels.
  @Test(arguments: [
    (Blend.clear, 0.0), (.copy, 0.4), (.sourceIn, 0.24), (.sourceOut, 0.16), (.sourceAtop, 0.6),
    (.destinationOver, 0.76),
    (.destinationIn, 0.24), (.destinationOut, 0.36), (.destinationAtop, 0.4), (.xor, 0.52),
  ])
  func compositingOperatorsActOnlyUnderTheMark(blend: Blend, alpha: Double) throws {
    let bitmap = try render(2, 1) {
      $0.fill(all, with: black.opacity(0.6))
      $0.blend = blend
      $0.fill(Path("0 0 1 1 re")!, with: black.opacity(0.4))
    }
    #expect(worstDifference(bitmap.alphas, [Int(alpha * 255 + 0.5), 153]) <= 1)
  }

  /// The content reaches far beyond the picture, so this also shows that what is outside is blurred in.
  @Test(arguments: [1.5, 3, 7.9, 8, 20, 90]) func aBlurredEdgeFollowsTheErrorFunction(sigma: Double)
    throws
  {
    let bitmap = try render(120, 2) {
      $0.layer(.blur(sigma: sigma, isOpaque: false)) {
        $0.fill(Path("60 -9999 9999 20000 re")!, with: black)
      }
    }
    let expected = (0..<120).map {
      Int(127.5 * (1 + erf((Double($0) - 59.5) / sigma / 2.0.squareRoot())) + 0.5)
    }
    #expect(worstDifference(Array(bitmap.alphas[..<120]), expected) <= 4)
  }

  @Test func aShadowFallsFromOutsideThePictureAndTurnsWithItsContent() throws {
    let bitmap = try render(4, 1) {
      $0.concatenate(CGAffineTransform(rotationAngle: -.pi / 2))
      $0.layer(
        .shadow(
          Effect.Shadow(color: RGBA(red: 0, green: 0, blue: 0), sigma: 0, offset: Point(0, 22)))
      ) { $0.fill(Path("-1 -20 1 1 re")!, with: black) }
    }
    #expect(bitmap.alphas == [0, 0, 255, 0])
  }

  @Test func perspectivePutsCornersWhereTheMapSays() throws {
    let map = Homography(xAxis: [1, 0, 0.01], yAxis: [0, 1, 0], origin: [0, 0, 1])
    let drawn = try render(60, 60) {
      $0.layer(.projection(map)) { $0.fill(Path("0 0 100 50 re")!, with: black) }
    }
    let expected = try render(60, 60) { $0.fill(Path("0 0 m 50 0 l 50 25 l 0 50 l")!, with: black) }
    #expect(zip(drawn.alphas, expected.alphas).reduce(0) { $0 + abs($1.0 - $1.1) } < 2 * 3600)
  }

  @Test(arguments: [(0.0, 2.0), (1, 0.25), (1, -0.5)]) func anAngularGradientFollowsTheAngle(
    start: Double, halfTurns: Double
  ) throws {
    let ramp = Ramp(stops: [
      .init(location: 0, color: .clear), .init(location: 1, color: RGBA(red: 0, green: 0, blue: 0)),
    ])
    let paint = GradientPaint(
      ramp: ramp,
      geometry: .angular(center: Point(50, 50), start: start, end: start + halfTurns * .pi))
    let bitmap = try render(100, 100) { $0.fill(all, with: .gradient(paint)) }
    for share in [0.1, 0.5, 0.9] + (halfTurns < 2 ? [-0.4, 1.4] : []) {
      let spot = Point(50, 50) + Point(angle: start + share * halfTurns * .pi) * 48
      #expect(
        abs(Double(bitmap.channels(Int(spot.x), Int(spot.y))[3]) - 255 * share.clamped(to: 0...1))
          < 6)
    }
  }

  @Test func aShrunkImageAveragesAllItsPixels() throws {
    let image = DecodedImage(
      .of(width: 90, height: 90) { x, _ in x.isMultiple(of: 3) ? 0xFF00_0000 : 0 })
    #expect(
      try render(2, 2) { $0.draw(ImagePattern(image, in: CGRect(x: 0, y: 0, width: 2, height: 2))) }
        .alphas == [85, 85, 85, 85])
  }

  @Test(arguments: [10.3, 11.9, 17.5, 25.1])
  func anImageShrunkToPartsOfPixelsAveragesToo(side: Double) throws {
    let image = DecodedImage(
      .of(width: 600, height: 600) { x, _ in x.isMultiple(of: 3) ? 0xFF00_0000 : 0 })
    let rect = CGRect(x: 0, y: 0, width: side, height: side)
    let alphas = try render(10, 10) { $0.draw(ImagePattern(image, in: rect)) }.alphas
    #expect(alphas.allSatisfy { (77...93).contains($0) })
  }

  @Test func tilesRepeatBothWays() throws {
    let image = DecodedImage(.of(width: 3, height: 1) { x, _ in UInt32(100 * x) << 24 })
    let paint = Paint.tiles(
      ImagePattern(image, in: CGRect(x: 4, y: 5, width: 3, height: 1)), opacity: 1)
    #expect(
      try render(8, 1) { $0.fill(all, with: paint) }.alphas == [200, 0, 100, 200, 0, 100, 200, 0])
  }

  @Test(arguments: 1...60) func awkwardEffectsLeaveTheRestOfThePicture(seed: Int) throws {
    var dice = Dice(seed: seed)
    let a = dice.awkwardNumber()
    let b = dice.awkwardNumber()
    let effect: Effect = dice.pick([
      .blur(sigma: a, isOpaque: b > 0),
      .shadow(Effect.Shadow(color: .clear, sigma: a, offset: Point(b, 1))), .colors(.contrast(a)),
      .projection(Homography(xAxis: [1, 0, a], yAxis: [0, b, 0], origin: [0, 0, 1])),
    ])
    let (bitmap, _) = try Diagnostics.collecting {
      try render(9, 9) {
        $0.layer(effect) { $0.fill(Path("1 1 5 5 re")!, with: black) }
        $0.fill(Path("0 0 1 1 re")!, with: black)
      }
    }
    #expect(bitmap.alphas[0] == 255)
  }
}
