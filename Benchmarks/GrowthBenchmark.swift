import EaselRaster
import EaselShapes

/// Draws the same thing with ten times the shapes, the segments or the pixels, on one thread.
@MainActor
enum GrowthBenchmark {
  static let jobs: [Isolated] =
    pair("shape views") { size in views(count: 4_000 * size) }
    + pair("canvas shapes") { size in canvas(Scene.smallShapes(count: 10_000 * size)) }
    + pair("segments of a fill") { size in
      Wave(segments: 100_000 * size).frame(width: 1024, height: 1024)
    }
    + pair("segments of a stroke") { size in
      Wave(segments: 20_000 * size).stroke(.blue, lineWidth: 3).frame(width: 1024, height: 1024)
    }
    + pair("pixels") { size in
      canvas(Scene.largeShapes()).scaleEffect(Double(size).squareRoot())
        .frame(width: 1024 * Double(size).squareRoot(), height: 1024 * Double(size).squareRoot())
    }

  static func run() throws {
    for index in stride(from: 0, to: jobs.count, by: 2) {
      // The two sizes take turns, so that a slow spell of the machine falls on both.
      let rounds = try (0..<3).map { _ in
        try jobs[index...index + 1].map { try $0.measure() }
      }
      let time = rounds.map(\.[0].milliseconds).quantile(0)
      let longer = rounds.map(\.[1].milliseconds).quantile(0)
      let memory = rounds[0][0].megabytes
      let larger = rounds[0][1].megabytes
      report(
        "%@: %.1f to %.1f ms (%.1f times); %.1f to %.1f MB (%.1f times)", jobs[index + 1].name,
        time, longer, longer / time,
        memory, larger, larger / memory)
    }
  }

  private static func pair(_ name: String, _ make: @escaping @MainActor (Int) -> some View)
    -> [Isolated]
  {
    [1, 10].map { size in
      var view: AnyView?
      return Isolated(name: "\(size)× the \(name)") {
        view = view ?? AnyView(make(size))
        _ = try view.drawing(size: nil, scale: 1).rasterized(scale: 1, engine: Engine(threads: 1))
      }
    }
  }

  private static func canvas(_ scene: Scene) -> some View {
    scene.view(photo: Image(uiImage: UIImage()), shift: 0)
  }

  private static func views(count: Int) -> some View {
    ZStack {
      ForEach(0..<count, id: \.self) { (index: Int) in
        Circle().fill(.orange).frame(width: 12, height: 12).position(
          x: Double(index * 37 % 1024), y: Double(index * 101 % 1021))
      }
    }
    .frame(width: 1024, height: 1024)
  }
}

/// A ring whose edge ripples, with a ripple for every forty segments.
private struct Wave: Shape {
  let segments: Int

  func path(in rect: CGRect) -> Path {
    let points: [CGPoint] = (0..<segments).map { (index: Int) in
      let angle = 2 * .pi * Double(index) / Double(segments)
      let radius: Double = rect.width * (0.42 + 0.02 * sin(Double(index) * .pi / 20))
      return CGPoint(x: rect.midX + radius * cos(angle), y: rect.midY + radius * sin(angle))
    }
    return Path { $0.addLines(points) }
  }
}
