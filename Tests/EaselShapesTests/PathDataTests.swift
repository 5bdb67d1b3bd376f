import EaselPathData
import Foundation
import TestSupport
import Testing

@Suite struct PathDataTests {
  @Test func readsCompactNumbers() throws {
    #expect(
      try [PathCommand](pathData: "M1.5.5l-1-1") == [.move([1.5, 0.5]), .line([0.5, -0.5])])
    #expect(
      try [PathCommand](pathData: " M+1e1,-.5E-1\r\n2. 3 ") == [
        .move([10, -0.05]), .line([2, 3]),
      ])
  }

  @Test(arguments: [
    ("m1 1 2 0 0 2", "M1 1L3 1L3 3"), ("M1 1h2v2H0V0", "M1 1L3 1L3 3L0 3L0 0"),
    ("M1 1h2zl0 2", "M1 1L3 1ZM1 1L1 3"),
    ("M1 1h2zm1 1h1", "M1 1L3 1ZM2 2L3 2"),
    ("M0 0c0 1 1 2 2 2s2 1 2 2", "M0 0C0 1 1 2 2 2C3 2 4 3 4 4"),
    ("M0 0q1 1 2 0t2 0 2 0", "M0 0Q1 1 2 0Q3 -1 4 0Q5 1 6 0"),
    ("M0 0Q1 1 2 0S3 3 4 4", "M0 0Q1 1 2 0C2 0 3 3 4 4"),
    ("M0 0a1 1 0 011 1", "M0 0A1,1,0,0,1,1,1"), ("M0 0A0 5 0 0 0 3 3", "M0 0L3 3"),
    ("M1 1A5 5 0 0 0 1 1", "M1 1"),
  ])
  func shorthandsMeanTheirLongForms(short: String, long: String) throws {
    #expect(try [PathCommand](pathData: short) == [PathCommand](pathData: long))
  }

  /// Of the four arcs of radius 10 from (0, 0) to (10, 10), each flag pair picks one centre and one length.
  @Test(arguments: [
    ("0 1", [0.0, 10], 1), ("0 0", [10, 0], 1), ("1 1", [10, 0], 3), ("1 0", [0, 10], 3),
  ])
  func arcFlagsChooseTheArc(flags: String, center: [Double], quarters: Int) throws {
    let curves = try [PathCommand](pathData: "M0 0A10 10 0 \(flags) 10 10").dropFirst()
    #expect(curves.count == quarters)
    for curve in curves {
      let distances = curve.points.map { hypot($0.x - center[0], $0.y - center[1]) }
      #expect(
        isClose(distances[2], 10) && isClose(distances[0], hypot(10, 5.522_847), within: 1e-5))
    }
  }

  @Test func radiiThatAreTooSmallGrowAndTiltIsHonoured() throws {
    // Half an ellipse whose long axis is upright.
    let side = try [PathCommand](pathData: "M0 0A2 1 90 0 1 0 40")[1].points[2]
    #expect(isClose(side.x, 10) && isClose(side.y, 20))
  }

  @Test(arguments: [
    ("L1 1", 1, "a move"), ("M1", 3, "the end"), ("M1 1 L2 x", 9, "'x'"),
    ("M0 0A1 1 0 2 0 1 1", 12, "a flag"),
    ("M1 1z 3", 7, "a command letter"), ("M1,,2", 4, "a number"), ("M1e999 0", 2, "too large"),
    ("M0 0 é", 6, "'é'"),
  ])
  func errorsGiveTheirPosition(text: String, position: Int, problem: String) {
    let error = #expect(throws: PathDataError.self) { try [PathCommand](pathData: text) }
    #expect(error?.position == position && error?.problem.contains(problem) == true)
  }

  @Test(arguments: 1...20) func mutatedDataGivesFinitePointsOrAnErrorWithinIt(seed: Int) {
    var dice = Dice(seed: seed)
    for _ in 0..<100 {
      var text = Array("M1.5.5l-1-1c1 2 3 4 5 6s1 1 2 2q1,1 2,0t3 3a4 5 6 017 8h1v1z")
      for _ in 0..<dice.integer(1...3) {
        text[dice.integer(0...text.count - 1)] = dice.pick(Array("0019e-+., aAzM\0é"))
      }
      switch Result(catching: { () throws(PathDataError) in
        try [PathCommand](pathData: String(text))
      }) {
      case .success(let commands):
        #expect(commands.flatMap(\.points).allSatisfy { $0.x.isFinite && $0.y.isFinite })
      case .failure(let error): #expect((1...text.count + 1).contains(error.position))
      }
    }
  }
}
