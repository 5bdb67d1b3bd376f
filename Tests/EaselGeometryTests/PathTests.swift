import EaselGeometry
import TestSupport
import Testing

@Suite struct PathTests {
  @Test func aLineWithNowhereToStartIsDropped() {
    let path = Path { $0.addLine(to: CGPoint(x: 1, y: 1)) }
    #expect(path.isEmpty && path.currentPoint == nil && path.boundingRect.isNull)
  }

  @Test func closingReturnsToTheStartOfTheSubpath() {
    #expect(Path("1 2 m 5 2 l 5 9 l h")?.currentPoint == CGPoint(x: 1, y: 2))
  }

  @Test func anglesDoArithmetic() {
    var angle = -Angle.degrees(30) * 3 + .degrees(180) / 4
    angle -= .degrees(5)
    #expect(isClose(angle.degrees, -50))
  }

  @Test func readsShorthandOperators() {
    #expect(Path("1 2 3 4 re")?.description == "1 2 m 4 2 l 4 6 l 1 6 l h")
    #expect(Path("0 0 m 1 1 2 0 v 3 1 4 0 y")?.description == "0 0 m 0 0 1 1 2 0 c 3 1 4 0 4 0 c")
    #expect(Path("0 0m 1 1 2 0q\n4 0 t 9")?.description == "0 0 m 1 1 2 0 q 3 -1 4 0 q")
  }

  @Test(arguments: ["0 m", "0 0 z", "0 0 m 1 2 3 l", "1 h", "0 0 m 1,2 l", "é"])
  func refusesMalformedText(text: String) { #expect(Path(text) == nil) }

  @Test(arguments: 1...10) func descriptionReadsBack(seed: Int) {
    var dice = Dice(seed: seed)
    let text = dice.scribble(-100...100).description
    #expect(Path(text)?.description == text)
  }

  @Test func aTangentArcStopsAtTheSecondTangentPoint() {
    var path = Path("0 0 m")!
    path.addArc(
      tangent1End: CGPoint(x: 100, y: 0), tangent2End: CGPoint(x: 100, y: 100), radius: 20)
    #expect(path.description == "0 0 m 80 0 l 91.0457 0 100 8.95431 100 20 c")
    path.addArc(
      tangent1End: CGPoint(x: 100, y: 50), tangent2End: CGPoint(x: 100, y: 90), radius: 20)
    #expect(path.description.hasSuffix("c 100 50 l"))
  }

  @Test func anArcOfAbsurdSweepEnds() {
    let path = Path {
      $0.addRelativeArc(center: .zero, radius: 1, startAngle: .zero, delta: .radians(1e300))
    }
    #expect(isClose(path.boundingRect, CGRect(x: -1, y: -1, width: 2, height: 2), within: 1e-3))
  }

  @Test func boundsLeaveOutControlPoints() {
    #expect(
      isClose(Path("0 0 m 50 60 100 0 q")!.boundingRect, CGRect(x: 0, y: 0, width: 100, height: 30))
    )
  }

  @Test(arguments: 1...20) func boundsAreTight(seed: Int) {
    var dice = Dice(seed: seed)
    let path = dice.scribble(-50...50)
    var box = Box.empty
    for point in Polylines(path, steps: 400).chains.joined() { box.include(point) }
    #expect(isClose(path.boundingRect, CGRect(box), within: 0.002))
  }

  @Test(arguments: 1...20) func containmentAgreesWithTheModel(seed: Int) {
    var dice = Dice(seed: seed)
    var path = dice.scribble(0...100, subpaths: 1)
    path.closeSubpath()
    let model = Polylines(path)
    for point in (0..<100).map({ _ in dice.point(0...100) })
    where model.distance(to: Point(point)) > 0.05 {
      let winding = model.winding(at: Point(point))
      #expect(path.contains(point) == (winding != 0))
      #expect(path.contains(point, eoFill: true) == !winding.isMultiple(of: 2))
    }
  }

  @Test func containmentIsExactOnACurve() {
    // The parabola y = x², left open along y = 1.
    let path = Path("-1 1 m 0 -1 1 1 q")!
    #expect(path.contains(CGPoint(x: 0.3, y: 0.09 + 1e-12)))
    #expect(!path.contains(CGPoint(x: 0.3, y: 0.09 - 1e-12)))
  }

  @Test func aRayThroughAVertexCountsOnce() {
    let diamond = Path("5 0 m 10 5 l 5 10 l 0 5 l h")!
    #expect(diamond.contains(CGPoint(x: 2, y: 5)))
    #expect(!diamond.contains(CGPoint(x: 1, y: 0)))
  }

  @Test(arguments: 1...20) func trimmingKeepsItsShareOfTheLength(seed: Int) {
    var dice = Dice(seed: seed)
    let path = dice.scribble(0...100)
    let start = dice.number(0...0.5)
    let end = dice.number(0.5...1)
    let kept = Polylines(path.trimmedPath(from: start, to: end), steps: 400).length
    #expect(isClose(kept, Polylines(path, steps: 400).length * (end - start), within: 0.02))
  }

  @Test func aBackwardsTrimIsEmpty() {
    #expect(Path("0 0 9 9 re")!.trimmedPath(from: 0.6, to: 0.4).isEmpty)
    #expect(Path("0 0 9 9 re")!.trimmedPath(from: 0, to: .nan).isEmpty)
  }
}
