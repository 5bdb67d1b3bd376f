import EaselGeometry
import TestSupport
import Testing

@Suite struct BooleanTests {
  @Test(arguments: 1...20) func operationsAgreeWithContainment(seed: Int) {
    var dice = Dice(seed: seed)
    var a = dice.scribble(0...100, subpaths: 1)
    var b = dice.scribble(0...100, subpaths: 1)
    a.closeSubpath()
    b.closeSubpath()
    let rule = dice.flip()
    let results: [(Path, (Bool, Bool) -> Bool)] = [
      (a.union(b, eoFill: rule), { $0 || $1 }), (a.intersection(b, eoFill: rule), { $0 && $1 }),
      (a.subtracting(b, eoFill: rule), { $0 && !$1 }),
      (a.symmetricDifference(b, eoFill: rule), { $0 != $1 }),
      (a.normalized(eoFill: rule), { inA, _ in inA }),
    ]
    let edges = [Polylines(a), Polylines(b)]
    for point in (0..<100).map({ _ in dice.point(0...100) })
    where edges.allSatisfy({ $0.distance(to: Point(point)) > 0.05 }) {
      for (result, logic) in results {
        let expected = logic(a.contains(point, eoFill: rule), b.contains(point, eoFill: rule))
        #expect(
          result.contains(point) == expected && result.contains(point, eoFill: true) == expected)
      }
    }
  }

  @Test func curvesThatAreNotCutStayAsTheyWere() {
    let result = Path("0 0 100 100 re")!.subtracting(
      Path(ellipseIn: CGRect(x: 20, y: 20, width: 60, height: 60)))
    #expect(result.verbs.count { $0 == .cubic } == 4 && result.verbs.count { $0 == .line } == 3)
  }

  @Test func roundCoordinatesComeBackExactly() {
    #expect(
      Path("0 0 10 10 re")!.intersection(Path("5 2.5 10 10 re")!).boundingRect
        == CGRect(x: 5, y: 2.5, width: 5, height: 7.5))
  }

  @Test func emptyAndBrokenPathsCountAsNothing() {
    let box = Path("0 0 10 10 re")!
    #expect(
      Path().union(Path()).isEmpty && box.intersection(Path()).isEmpty
        && box.subtracting(box).isEmpty)
    let (result, warnings) = Diagnostics.collecting { box.union(Path("0 0 m inf 0 l 1 1 l")!) }
    #expect(result.boundingRect == box.boundingRect && warnings.count == 1)
  }
}
