import EaselRaster
import EaselUI

/// The first frame of a short list and of a long one, and scrolling down the long one, at 2×.
@MainActor
enum ListBenchmark {
  private static let screen: CGSize = CGSize(width: 393, height: 852)

  static func run() throws {
    var times: [Int: [Double]] = [:]
    for _ in 0..<20 {
      for count in [100, 100_000] { times[count, default: []].append(try firstFrame(rows: count)) }
    }
    let short = times[100]?.min() ?? 0
    let long = times[100_000]?.min() ?? 0
    report(
      "first frame: %.1f ms for 100 rows, %.1f ms for 100,000; %.2f times", short, long,
      long / short)
    let scrolling = Interaction(view: AnyView(list(rows: 100_000)), size: screen, scale: 2) { _ in
      .wheel(at: CGPoint(x: 196, y: 400), by: CGSize(width: 0, height: 60))
    }
    try scrolling.reportFrameTimes("100,000 rows", frames: 5_000)
  }

  private static func firstFrame(rows: Int) throws -> Double {
    try milliseconds {
      _ = try list(rows: rows).drawing(size: screen, scale: 2).rasterized(scale: 2)
    }
  }

  private static func list(rows: Int) -> some View {
    List(0..<rows, id: \.self) { row in
      HStack {
        Image(systemName: "star")
        Text("Row \(row)")
        Spacer()
        Text("\(row % 60) min").foregroundStyle(.secondary)
      }
    }
  }
}
