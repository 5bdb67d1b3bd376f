import EaselUI
import TestSupport
import Testing

/// Holds Easel's paths to those recorded from Apple's SwiftUI.
@Suite struct RecordedPathTests {
  static let recorded: [(name: String, description: String)] = try! String(
    contentsOf: URL(filePath: #filePath).deletingLastPathComponent().appending(
      path: "recorded-paths.tsv"), encoding: .utf8
  )
  .split(separator: "\n").filter { !$0.hasPrefix("#") }.map { $0.split(separator: "\t") }.map {
    (String($0[0]), String($0[1]))
  }

  @Test func everyRecordHasAPath() { #expect(Set(Self.recorded.map(\.name)) == Set(paths.keys)) }

  @Test(arguments: recorded.filter { !$0.name.hasPrefix("stroked-") })
  func matchesElementByElement(name: String, description: String) throws {
    let ours = try #require(paths[name]).description.split(separator: " ")
    let theirs = description.split(separator: " ")
    // Apple's own cut lies 0.04 along the curve from the exact fraction of its length.
    let tolerance = name == "trim-circle-0.2-0.8" ? 0.1 : 0.001
    try #require(ours.count == theirs.count, "\(ours)")
    for (a, b) in zip(ours, theirs) {
      #expect(
        a == b || isClose(Double(a) ?? .nan, Double(b) ?? .nan, within: tolerance * 1.000_001),
        "\(ours)")
    }
  }

  @Test(arguments: recorded.filter { $0.name.hasPrefix("stroked-") })
  func coversTheSameArea(name: String, description: String) throws {
    let ours = try #require(paths[name])
    let theirs = try #require(Path(description))
    let model = Polylines(theirs)
    let area = Polylines(theirs).area()
    #expect(isClose(Polylines(ours).area(), area, within: 0.001 * area))
    // Apple draws a round join of 130° as one cubic, which strays 0.005 from the circle.
    var dice = Dice(seed: 1)
    for corner in model.chains.joined() {
      let point = corner + Point(dice.point(-2...2))
      if model.distance(to: point) > 0.01 {
        #expect(ours.contains(CGPoint(point)) == (model.winding(at: point) != 0))
      }
    }
  }
}

private let paths: [String: Path] = {
  var paths: [String: Path] = [:]
  func add(_ name: String, _ shape: some Shape, in frame: CGRect = rect(0, 0, 100, 60)) {
    paths[name] = shape.path(in: frame)
  }
  func uneven(_ radii: CGFloat..., style: RoundedCornerStyle = .continuous) -> some Shape {
    UnevenRoundedRectangle(
      topLeadingRadius: radii[0], bottomLeadingRadius: radii[1], bottomTrailingRadius: radii[2],
      topTrailingRadius: radii[3], style: style)
  }
  let center = CGPoint(x: 50, y: 50)
  func arc(
    _ start: Double, _ end: Double, clockwise: Bool, transform: CGAffineTransform = .identity
  ) -> Path {
    Path {
      $0.addArc(
        center: center, radius: 40, startAngle: .degrees(start), endAngle: .degrees(end),
        clockwise: clockwise, transform: transform)
    }
  }
  func label(_ degrees: Int) -> String { degrees < 0 ? "minus\(-degrees)" : "\(degrees)" }
  let triangle = Path {
    $0.addLines([.zero, CGPoint(x: 100, y: 0), CGPoint(x: 50, y: 60)])
    $0.closeSubpath()
  }

  add("rect", Rectangle())
  add("circle", Circle())
  add("ellipse", Ellipse())
  add("rounded-zero", RoundedRectangle(cornerRadius: 0))
  add("rounded-circular-12", RoundedRectangle(cornerRadius: 12, style: .circular))
  add("rounded-circular-size-60x8", RoundedRectangle(cornerSize: size(60, 8), style: .circular))
  add(
    "rounded-offset-origin", RoundedRectangle(cornerRadius: 8, style: .circular),
    in: rect(10, 20, 50, 40))
  add("rounded-continuous-12", RoundedRectangle(cornerRadius: 12))
  add("rounded-continuous-25", RoundedRectangle(cornerRadius: 25))
  add("rounded-continuous-size-20x8", RoundedRectangle(cornerSize: size(20, 8)))
  add("capsule", Capsule())
  add("capsule-circular", Capsule(style: .circular))
  add("capsule-tall", Capsule(), in: rect(0, 0, 30, 80))
  add("uneven-circular", uneven(5, 10, 15, 20, style: .circular))
  add("uneven-continuous", uneven(5, 10, 15, 20))
  add("uneven-oversized-20-90", uneven(20, 0, 0, 90, style: .circular), in: rect(0, 0, 100, 300))
  add("uneven-oversized-40-alone", uneven(40, 0, 0, 0), in: rect(0, 0, 200, 60))
  add("uneven-oversized-50-70", uneven(50, 0, 0, 70), in: rect(0, 0, 100, 300))
  add("uneven-shared-edge-22-18", uneven(22, 18, 0, 0), in: rect(0, 0, 200, 60))
  add("inset-circle-5", Circle().inset(by: 5))
  add("inset-rect-twice", Rectangle().inset(by: 2).inset(by: 3))
  add("inset-rounded-5", RoundedRectangle(cornerRadius: 12).inset(by: 5))
  add("inset-rounded-past-radius", RoundedRectangle(cornerRadius: 12).inset(by: 20))

  for end in [0, 30, 90, 120, 360, 450, -90, -360] {
    add("arc-0-\(label(end))", arc(0, Double(end), clockwise: false))
  }
  for end in [45, 360, 720, -90] {
    add("arc-cw-0-\(label(end))", arc(0, Double(end), clockwise: true))
  }
  add("arc-cw-minus90-0", arc(-90, 0, clockwise: true))
  add("arc-transform", arc(0, 90, clockwise: false, transform: CGAffineTransform(scaleX: 2, y: 1)))
  paths["arc-after-move"] = Path {
    $0.move(to: .zero)
    $0.addArc(
      center: CGPoint(x: 50, y: 30), radius: 20, startAngle: .zero, endAngle: .degrees(90),
      clockwise: false)
  }
  for delta in [0, 190, -360] {
    paths["relative-arc-\(label(delta))"] = Path {
      $0.addRelativeArc(
        center: center, radius: 40, startAngle: .zero, delta: .degrees(Double(delta)))
    }
  }

  paths["lines"] = Path { $0.addLines([.zero, CGPoint(x: 10, y: 10), CGPoint(x: 20, y: 0)]) }
  paths["line-after-close"] = Path {
    $0.addLines([.zero, CGPoint(x: 10, y: 0)])
    $0.closeSubpath()
    $0.addLine(to: CGPoint(x: 0, y: 10))
  }
  paths["quad-and-cubic"] = Path {
    $0.move(to: .zero)
    $0.addQuadCurve(to: CGPoint(x: 100, y: 0), control: CGPoint(x: 50, y: 60))
    $0.addCurve(to: CGPoint(x: 0, y: 60), control1: CGPoint(x: 100, y: 60), control2: .zero)
  }
  paths["rect-transform"] = Path {
    $0.addRect(rect(0, 0, 10, 10), transform: CGAffineTransform(translationX: 5, y: 5))
  }

  add("offset-shape", Rectangle().offset(x: 10, y: 5))
  add("scale-shape-0.5", Rectangle().scale(0.5))
  add("scale-shape-anchor", Rectangle().scale(0.5, anchor: .topLeading))
  add("rotation-90", Rectangle().rotation(.degrees(90)))
  add("rotation-30-anchor", Rectangle().rotation(.degrees(30), anchor: .bottomTrailing))
  add(
    "transform-shape",
    Rectangle().transform(CGAffineTransform(a: 1, b: 0, c: 0.5, d: 1, tx: 0, ty: 0)))
  add("size-shape", Rectangle().size(width: 40, height: 20))

  add("trim-rect-0-1", Rectangle().trim(from: -0.5, to: 1.5))
  add("trim-rect-0-0.999", Rectangle().trim(to: 0.999))
  add("trim-rect-0.1-0.6", Rectangle().trim(from: 0.1, to: 0.6))
  add("trim-shape", Rectangle().trim(from: 0.25, to: 0.5))
  add("trim-triangle-0.25-0.75", triangle.trimmedPath(from: 0.25, to: 0.75))
  add("trim-circle-0-0.5", Circle().trim(to: 0.5))
  add("trim-circle-0.2-0.8", Circle().trim(from: 0.2, to: 0.8), in: rect(0, 0, 100, 100))
  add(
    "trim-two-subpaths",
    Path { $0.addRects([rect(0, 0, 10, 10), rect(20, 0, 10, 10)]) }.trimmedPath(
      from: 0.25, to: 0.75))

  add("stroked-circle", Circle().stroke(lineWidth: 4), in: rect(0, 0, 40, 40))
  add(
    "stroked-line-square",
    Path { $0.addLines([.zero, CGPoint(x: 50, y: 0)]) }.strokedPath(
      StrokeStyle(lineWidth: 2, lineCap: .square)))
  add("stroked-shape", Rectangle().stroke(lineWidth: 2))
  add("stroked-triangle-4", triangle.strokedPath(StrokeStyle(lineWidth: 4)))
  add(
    "stroked-triangle-round",
    triangle.strokedPath(StrokeStyle(lineWidth: 4, lineCap: .round, lineJoin: .round)))
  return paths
}()
