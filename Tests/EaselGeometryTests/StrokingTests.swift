import EaselGeometry
import TestSupport
import Testing

@Suite struct StrokingTests {
  /// With round caps and joins, a stroke is exactly the points within half its width of the path.
  func expectRoundStroke(of path: Path, width: Double, dice: inout Dice) {
    let outline = path.strokedPath(StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round))
    let model = Polylines(path, steps: 200)
    let spine = Array(model.chains.joined())
    for _ in 0..<150 {
      let point = dice.pick(spine) + Point(dice.point(-0.7 * width...0.7 * width))
      let margin = model.distance(to: point) - width / 2
      if abs(margin) > 0.04 {
        #expect(outline.contains(CGPoint(point)) == (margin < 0), "\(path) at \(point)")
      }
    }
  }

  @Test(arguments: 1...30) func aRoundStrokeCoversWhatIsNear(seed: Int) {
    var dice = Dice(seed: seed)
    expectRoundStroke(
      of: dice.scribble(0...100, subpaths: 1), width: dice.number(1...60), dice: &dice)
  }

  @Test(arguments: [
    "0 0 m 100 100 0 100 100 0 c", "0 0 m 101 100 0 100 100 0 c", "0 0 m 150 0 -50 0 100 0 c",
    "0 0 m 100 0 0 0 q",
    "0 0 m 0 0 50 50 50 50 c", "0 0 m 0 0 0 0 40 9 c", "0 0 m 50 0 l 0 0 l", "0 0 m 3 0 l 3 3 l h",
    "0 0 m 100 1 l 0 2 l 100 3 l", "0 0 m 60 60 -60 60 0 0 c h",
  ])
  func cuspsAndReversalsLeaveNoHoles(text: String) {
    var dice = Dice(seed: 1)
    for width in [4.0, 30] { expectRoundStroke(of: Path(text)!, width: width, dice: &dice) }
  }

  func area(_ text: String, _ style: StrokeStyle) -> Double {
    Polylines(Path(text)!.strokedPath(style)).area()
  }

  @Test(arguments: [(CGLineCap.butt, 0.0), (.square, 100), (.round, 25 * Double.pi)])
  func capsAddTheirArea(cap: CGLineCap, extra: Double) {
    #expect(
      isClose(
        area("0 0 m 40 0 l", StrokeStyle(lineWidth: 10, lineCap: cap)), 400 + extra, within: 0.1))
    #expect(
      isClose(area("5 5 m 5 5 l", StrokeStyle(lineWidth: 10, lineCap: cap)), extra, within: 0.1))
  }

  @Test(arguments: [(CGLineJoin.miter, 25.0), (.bevel, 12.5), (.round, 6.25 * Double.pi)])
  func joinsFillTheCorner(join: CGLineJoin, corner: Double) {
    let style = StrokeStyle(lineWidth: 10, lineJoin: join)
    #expect(isClose(area("0 0 m 45 0 l 45 45 l", style), 875 + corner, within: 0.1))
    #expect(isClose(area("0 0 m 45 0 l 45 -45 l", style), 875 + corner, within: 0.1))
  }

  @Test func aRightAngleIsBevelledBelowALimitOfRootTwo() {
    #expect(
      isClose(
        area("0 0 m 45 0 l 45 45 l", StrokeStyle(lineWidth: 10, miterLimit: 1.42)), 900, within: 0.1
      ))
    #expect(
      isClose(
        area("0 0 m 45 0 l 45 45 l", StrokeStyle(lineWidth: 10, miterLimit: 1.41)), 887.5,
        within: 0.1))
  }

  @Test func aPenWiderThanItsCircleFillsTheMiddle() {
    let outline = Path(ellipseIn: CGRect(x: -5, y: -5, width: 10, height: 10)).strokedPath(
      StrokeStyle(lineWidth: 40))
    #expect(isClose(Polylines(outline).area(), .pi * 625, within: 2))
  }

  /// One character for each unit of a line 12 long.
  func pattern(_ dash: [CGFloat], phase: CGFloat = 0) -> String {
    let outline = Path("0 0 m 12 0 l")!.strokedPath(StrokeStyle(dash: dash, dashPhase: phase))
    return String((0..<12).map { outline.contains(CGPoint(x: Double($0) + 0.5, y: 0)) ? "#" : "." })
  }

  @Test func dashesFollowTheirPatternAndPhase() {
    #expect(pattern([3, 2]) == "###..###..##")
    #expect(pattern([3, 2], phase: 1) == "##..###..###")
    #expect(pattern([3, 2], phase: -1) == ".###..###..#")
    #expect(pattern([2]) == "##..##..##..")
    #expect(pattern([1, 2, 3]) == "#..###.##...")
  }

  @Test(arguments: [[0, 0], [0], [-1, -1], [.nan, 0], [.infinity, 1]] as [[CGFloat]])
  func aPatternWithNoGapsToShowIsSolid(dash: [CGFloat]) { #expect(pattern(dash) == "############") }

  @Test func aDashAcrossTheStartOfAClosedPathIsJoined() {
    let outline = Path("0 0 40 40 re")!.strokedPath(
      StrokeStyle(lineWidth: 4, dash: [20, 20], dashPhase: 10))
    #expect(outline.contains(CGPoint(x: -1.5, y: -1.5)))
  }

  @Test func tooManyDashesComeBackSolidWithAWarning() {
    let (text, warnings) = Diagnostics.collecting { pattern([1e-9, 1e-9]) }
    #expect(text == "############")
    #expect(warnings.count == 1 && warnings[0].contains("1,000,000"))
  }
}
