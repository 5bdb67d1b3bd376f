import EaselShapes
import TestSupport
import Testing

@Suite struct RoundingTests {
  func box(_ radii: Double..., smoothing: Double = 0) -> Path {
    let vertices = zip([(0.0, 0.0), (1, 0), (1, 1), (0, 1)], radii).map {
      RoundedPolygon.Vertex(x: $0.0, y: $0.1, radius: .points($1))
    }
    return RoundedPolygon(vertices, smoothing: smoothing).path(in: square)
  }

  func distance(_ a: Path, _ b: Path) -> Double {
    Polylines(a, steps: 16).distance(to: Polylines(b, steps: 16))
  }

  @Test func eachVertexHasItsOwnRadius() {
    let expected = UnevenRoundedRectangle(
      topLeadingRadius: 5, bottomLeadingRadius: 0, bottomTrailingRadius: 30, topTrailingRadius: 20,
      style: .circular)
    #expect(distance(box(5, 20, 30, 0), expected.path(in: square)) < 1e-3)
  }

  @Test func cornersThatWantTooMuchShrinkInProportion() {
    #expect(distance(box(150, 50, 0, 0), box(75, 25, 0, 0)) < 0.01)
  }

  @Test func smoothingStartsEarlierAndKeepsTheMiddleOfTheArc() {
    let smooth = box(20, 0, 0, 0, smoothing: 0.5)
    #expect(isClose(smooth.points[0].y, 30, within: 1e-3))
    let middle = 20 - 20 / 2.0.squareRoot()
    #expect(Polylines(smooth).distance(to: Point(middle, middle)) < 0.01)
  }

  @Test func aRadiusInPointsHoldsAfterFittingAndStretching() {
    let frame = CGRect(x: 10, y: 20, width: 300, height: 100)
    let edge = Polylines(Star(tipRadius: .points(8)).stretched().path(in: frame))
    // The top tip's circle touches the top of the frame.
    for degrees in [-30.0, 0, 20] {
      #expect(
        edge.distance(to: Point(160, 28) + Point(angle: (degrees - 90) * .pi / 180) * 8) < 0.01)
    }
  }

  @Test func aFullyRoundedPolygonIsACircle() {
    #expect(
      distance(
        RegularPolygon(sides: 5, cornerRadius: .fraction(1)).path(in: square),
        Circle().path(in: square)) < 0.1)
  }

  @Test func aThreePointStarMayHaveStraightOrConvexValleys() {
    func star(_ ratio: Double) -> Path {
      Star(points: 3, innerRatio: ratio, tipRadius: .points(5), valleyRadius: .points(5)).path(
        in: square)
    }
    #expect(distance(star(0.5), Triangle(cornerRadius: .points(5)).path(in: square)) < 0.01)
    #expect(star(0.87).sharpestKink < 1e-6 && !Polylines(star(0.87)).crossesItself())
    #expect(star(0.87).area > 1.3 * star(0.5).area)
  }

  @Test(arguments: [3.0, 4, 5, 8], [0.0, 0.05, 0.6])
  func countsChangeContinuouslyThroughWholeNumbers(count: Double, radius: Double) {
    let shapes: [(Double) -> Path] = [
      {
        Star(
          points: $0, tipRadius: .fraction(radius), valleyRadius: .fraction(radius / 2),
          smoothing: 0.6
        ).path(in: square)
      },
      {
        RegularPolygon(sides: $0, cornerRadius: .fraction(radius), smoothing: 0.6).path(in: square)
      },
    ]
    for shape in shapes {
      #expect(distance(shape(count), shape(count + 1e-5)) < 0.1)
      #expect(distance(shape(count + 1), shape(count + 1 - 1e-5)) < 0.1)
    }
  }

  @Test func parametersAreClampedInCode() {
    #expect(
      Star(points: -3, innerRatio: 9, tipRadius: .points(.nan)).path(in: square)
        == Star(points: 2, innerRatio: 1).path(in: square))
    #expect(Star(points: .infinity).path(in: square).verbs.count == 20_001)
    #expect(Gear(teeth: .min).path(in: square) == Gear(teeth: 3).path(in: square))
    #expect(RoundedPolygon([]).path(in: square).isEmpty)
  }

  @Test func polygonsKnowTheirNames() {
    #expect(
      [3, 5.2, 12, 40, .nan].map { RegularPolygon(sides: $0).name } == [
        "Triangle", "Pentagon", "Dodecagon", "40-gon", "Triangle",
      ])
  }

  @Test func animatableDataCarriesEveryParameter() {
    var star = Star(points: 4, innerRatio: 0.2, tipRadius: .points(10))
    star.animatableData.interpolate(
      towards: Star(points: 6, innerRatio: 0.6, tipRadius: .fraction(0.2)).animatableData,
      amount: 0.5)
    #expect(
      distance(
        star.path(in: square),
        Star(points: 5, innerRatio: 0.4, tipRadius: .points(15)).path(in: square)) < 1e-3)
  }

  @Test func aSquircleFollowsItsEquation() {
    for point in Polylines(
      Squircle(exponent: 5).path(in: CGRect(x: -1, y: -1, width: 2, height: 2)), steps: 3
    ).chains[0] {
      #expect(isClose(pow(abs(point.x), 5) + pow(abs(point.y), 5), 1, within: 0.002))
    }
  }

  @Test func blobsDifferBySeedAlone() {
    #expect(Blob(seed: 7).path(in: square) == Blob(seed: 7).path(in: square))
    #expect(distance(Blob(seed: 7).path(in: square), Blob(seed: 8).path(in: square)) > 3)
  }
}
