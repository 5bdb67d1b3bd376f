import EaselDrawing
import EaselGeometry
import EaselRaster
import TestSupport
import Testing

@Suite struct CoverageTests {
  /// Samples each pixel 16×16 times. Nil marks a pixel that holds more than two neighbouring winding
  /// numbers, where signed area is only an estimate.
  func supersample(_ path: Path, width: Int, height: Int, evenOdd: Bool) -> [Int?] {
    let model = Polylines(path)
    return (0..<height).flatMap { y in
      let rows = (0..<16).map {
        model.windings(y: Double(y) + (Double($0) + 0.5) / 16, count: 16 * width, step: 1 / 16)
      }
      return (0..<width).map { x -> Int? in
        var inside = 0
        var least = Int.max
        var most = Int.min
        for row in rows {
          for winding in row[16 * x..<16 * x + 16] {
            least = min(least, winding)
            most = max(most, winding)
            if evenOdd ? winding & 1 == 1 : winding != 0 { inside += 1 }
          }
        }
        return most - least > 1 ? nil : inside * 255 / 256
      }
    }
  }

  @Test(arguments: 1...24) func fillsAgreeWithSupersampling(seed: Int) throws {
    var dice = Dice(seed: seed)
    let path = dice.scribble(seed.isMultiple(of: 3) ? -40...80 : 0...37)
    let evenOdd = dice.flip()
    let drawn = try render(43, 37) { $0.fill(path, with: black, style: FillStyle(eoFill: evenOdd)) }
      .alphas
    let errors = zip(drawn, supersample(path, width: 43, height: 37, evenOdd: evenOdd)).compactMap {
      a, b in b.map { abs(a - $0) }
    }
    #expect(errors.count > drawn.count * 9 / 10)
    // Sampling is off by up to 8 levels, and flattening by up to 0.05 pixel along a diagonal: 18.
    #expect(errors.max()! <= 26)
    #expect(Double(errors.reduce(0, +)) / Double(errors.count) < 1)
  }

  @Test func aRectangleCoversExactFractions() throws {
    let bitmap = try render(3, 2) { $0.fill(Path("0.25 0.5 2.25 1.5 re")!, with: black) }
    #expect(bitmap.alphas == [96, 128, 64, 191, 255, 128])
  }

  @Test func withoutAntialiasingAPixelIsAllOrNothing() throws {
    let bitmap = try render(4, 1) {
      $0.fill(Path("0.3 0 2 1 re")!, with: black, style: FillStyle(antialiased: false))
    }
    #expect(bitmap.alphas == [255, 255, 0, 0])
  }

  @Test func manyOverlapsDoNotWrapAround() throws {
    let path = Path {
      $0.addRects(Array(repeating: CGRect(x: 0, y: 0, width: 2, height: 1), count: 256))
    }
    #expect(try render(2, 1) { $0.fill(path, with: black) }.alphas == [255, 255])
  }

  @Test func aPictureOfManyBandsHasNoSeams() throws {
    let bitmap = try render(20_000, 200) {
      $0.fill(Path("0 0 m 20000 0 l 100 200 l h")!, with: black)
    }
    for y in 0..<200 {
      let left = (Double(y) + 0.5) / 2
      #expect(abs(bitmap.channels(Int(left), y)[3] - Int(255 * (left.rounded(.up) - left))) <= 1)
      #expect(bitmap.channels(100, y)[3] >= 253 && bitmap.channels(19_999, y)[3] <= 1)
    }
  }

  @Test(arguments: [1e7, 1e15, 1e90]) func farCornersDoNotMoveTheVisibleEdge(far: Double) throws {
    let path = Path { $0.addLines([.zero, CGPoint(x: far, y: far), CGPoint(x: -far, y: far)]) }
    let alphas = try render(2, 2) { $0.fill(path, with: black) }.alphas
    // Half of 255 may round either way.
    #expect(alphas.map { $0 == 127 ? 128 : $0 } == [128, 0, 255, 128])
  }

  @Test func aHugeCircleIsFlattenedOnlyWhereItShows() throws {
    let path = Path(ellipseIn: CGRect(x: 1.5, y: -1e9, width: 2e9, height: 2e9))
    #expect(
      worstDifference(try render(3, 1) { $0.fill(path, with: black) }.alphas, [0, 128, 255]) <= 1)
  }

  @Test(arguments: 1...20) func clipsMultiplyCoverage(seed: Int) throws {
    var dice = Dice(seed: seed)
    let paths = [
      dice.scribble(-20...120),
      Path(CGRect(origin: dice.point(0...40), size: CGSize(width: 70.3, height: 55))),
      dice.scribble(-20...120),
    ]
    .shuffled(using: &dice)
    let alone = try paths.map { path in try render(100, 90) { $0.fill(path, with: black) }.alphas }
    let clipped = try render(100, 90) {
      $0.clip(to: paths[0], style: FillStyle())
      $0.clip(to: paths[1], style: FillStyle())
      $0.fill(paths[2], with: black)
    }
    let product = alone[0].indices.map {
      (alone[0][$0] * alone[1][$0] * alone[2][$0] + 32_512) / 65_025
    }
    // A curve that leaves the clip's window is halved, and so flattened a little differently.
    #expect(worstDifference(clipped.alphas, product) <= 18)
    #expect(zip(clipped.alphas, product).reduce(0) { $0 + abs($1.0 - $1.1) } < product.count / 5)
  }

  @Test func copiesOfAPainterKeepTheirOwnClips() throws {
    let bitmap = try render(4, 1) { painter in
      var left = painter
      var right = painter
      left.clip(to: Path("0 0 1 1 re")!, style: FillStyle())
      right.clip(to: Path("2 0 1 1 re")!, style: FillStyle())
      for copy in [left, right, left, painter] {
        copy.fill(Path("0 0 3 1 re")!, with: black.opacity(0.2))
      }
    }
    #expect(bitmap.alphas == [125, 51, 92, 0])
  }

  @Test func aVeryLongChainOfClipsDrawsAndGoes() throws {
    let square = Path("0 0 1 1 re")!
    let bitmap = try render(2, 1) {
      for _ in 0..<50_000 { $0.clip(to: square, style: FillStyle()) }
      $0.fill(Path("0 0 2 1 re")!, with: black)
    }
    #expect(bitmap.alphas == [255, 0])
  }
}
