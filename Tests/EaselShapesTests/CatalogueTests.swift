import EaselShapes
import TestSupport
import Testing

/// Properties of every shape, with random parameters in random rectangles.
@Suite struct CatalogueTests {
  func samples(of kind: ShapeKind, count: Int, rounded: Bool = false) -> [(
    spec: ShapeSpec, frame: CGRect
  )] {
    var dice = Dice(seed: ShapeKind.all.firstIndex { $0.name == kind.name }!)
    return [(rounded ? dice.spec(of: kind, rounded: true) : ShapeSpec(kind), square)]
      + (1..<count).map { _ in (dice.spec(of: kind, rounded: rounded), dice.frame()) }
  }

  @Test func hasManyDistinctShapes() {
    let outlines = ShapeKind.all.map {
      ShapeSpec($0).path(in: CGRect(x: 0, y: 0, width: 120, height: 90)).description
    }
    #expect(
      Set(outlines).count == outlines.count
        && Set(ShapeKind.all.map(\.name)).count == outlines.count)
    #expect(outlines.count >= 36 + 6)
  }

  @Test(arguments: ShapeKind.all) func isCentredAndTouchesItsFrame(kind: ShapeKind) {
    for (spec, frame) in samples(of: kind, count: 25) {
      let bounds = spec.path(in: frame).boundingRect
      #expect(isClose(bounds.midX, frame.midX) && isClose(bounds.midY, frame.midY), "\(spec)")
      let slack = [frame.width - bounds.width, frame.height - bounds.height]
      #expect(
        isClose(slack.min()!, 0) && (spec["stretch"] != 1 || isClose(slack.max()!, 0)), "\(spec)")
    }
  }

  @Test(arguments: ShapeKind.all) func neverCrossesItself(kind: ShapeKind) {
    for (spec, frame) in samples(of: kind, count: 25) {
      #expect(!Polylines(spec.path(in: frame), steps: 12).crossesItself(), "\(spec) in \(frame)")
    }
  }

  /// SwiftUI's own continuous corners, as recorded, bend by up to 2.5° where their cubics meet.
  @Test(
    arguments: ShapeKind.all.filter {
      $0.name != "rounded-rectangle"
        && $0.parameters.contains { ["corner", "wobble", "exponent"].contains($0.name) }
    })
  func hasNoKinkWhenRounded(kind: ShapeKind) {
    for (spec, frame) in samples(of: kind, count: 25, rounded: true) {
      #expect(spec.path(in: frame).sharpestKink < 1e-3, "\(spec) in \(frame)")
    }
  }

  @Test(arguments: ShapeKind.all) func withItsCutoutCoversTheFrameOnce(kind: ShapeKind) {
    var dice = Dice(seed: 1)
    for (spec, frame) in samples(of: kind, count: 4) {
      var both = spec.path(in: frame)
      both.addPath(spec.cutout().path(in: frame))
      let model = Polylines(both, steps: 16)
      let edge = Polylines(spec.path(in: frame), steps: 16)
      for _ in 0..<60 {
        let point = Point(
          dice.number(frame.minX...frame.maxX), dice.number(frame.minY...frame.maxY))
        if edge.distance(to: point) > 0.3 {
          #expect(model.winding(at: point) == 1, "\(spec) in \(frame)")
        }
      }
    }
  }

  @Test(arguments: ShapeKind.all) func aMorphStartsAndEndsOnItsShapes(kind: ShapeKind) {
    var dice = Dice(seed: kind.name.count)
    for (spec, frame) in samples(of: kind, count: 2) {
      let other = dice.spec(of: dice.pick(ShapeKind.all))
      for (end, nearby, shape) in [(0.0, 1e-6, spec), (1.0, 0.999_999, other)] {
        let expected = shape.path(in: frame)
        #expect(spec.morphed(to: other, progress: end).path(in: frame) == expected)
        let near = spec.morphed(to: other, progress: nearby).path(in: frame)
        #expect(
          near.symmetricDifference(expected).area < 0.002 * frame.width * frame.height,
          "\(spec) to \(other)")
      }
    }
  }

  @Test(arguments: ShapeKind.all) func insetsEvenlyAndKeepsItsBorderInside(kind: ShapeKind) {
    var dice = Dice(seed: 2)
    for (spec, frame) in samples(of: kind, count: 4) {
      let amount = dice.number(0.5...6)
      let outline = spec.path(in: frame)
      let inset = spec.inset(by: amount).path(in: frame)
      let edge = Polylines(outline, steps: 48)
      for point in Polylines(inset, steps: 2).chains.joined().shuffled(using: &dice).prefix(40) {
        #expect(
          isClose(edge.distance(to: point), amount, within: 0.06) && edge.winding(at: point) != 0,
          "\(spec) in \(frame)")
      }
      let border = Polylines(inset.strokedPath(StrokeStyle(lineWidth: 2 * amount)), steps: 2)
      let overshoot =
        border.chains.joined().filter { !outline.contains(CGPoint($0)) }.map(edge.distance(to:))
        .max() ?? 0
      #expect(overshoot < 0.15, "\(spec) in \(frame), inset \(amount)")
    }
  }

  @Test(arguments: ShapeKind.all) func awkwardNumbersGiveAFinitePath(kind: ShapeKind) {
    var dice = Dice(seed: 3)
    for _ in 0..<20 {
      var spec = ShapeSpec(kind)
      for parameter in kind.parameters where parameter.range.upperBound < 500 {
        spec[parameter.name] = dice.awkwardNumber()
      }
      #expect(spec.path(in: square).isFinite && !spec.path(in: square).isEmpty, "\(spec)")
      let frame = CGRect(
        x: dice.awkwardNumber(), y: 0, width: dice.awkwardNumber(), height: dice.awkwardNumber())
      _ = Diagnostics.collecting {
        spec.inset(by: dice.awkwardNumber()).cutout(margin: .points(dice.awkwardNumber())).morphed(
          to: spec, progress: 0.5
        ).path(in: frame)
      }
    }
  }
}
