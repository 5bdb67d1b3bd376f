import EaselRaster
import EaselUI

/// Takes all fifty cards from a view to pixels, each of the three ways, on one thread.
@MainActor
enum ViewsBenchmark {
  private static let scales: [Double] = [1, 2]

  static let jobs: [Isolated] = scales.flatMap { scale in
    FiftyCards.Way.allCases.map { way in
      Isolated(name: "\(way) at \(Int(scale))×") {
        _ = try VStack { FiftyCards(way) }.drawing(size: nil, scale: scale).rasterized(
          scale: scale, engine: Engine(threads: 1))
      }
    }
  }

  static func run() throws {
    let results = try jobs.map { try $0.measure() }
    for (index, (time, memory)) in results.enumerated() {
      let canvas = results[index - index % 3 + 1]
      report(
        "%@: %.1f ms, %.1f MB; %.2f and %.2f of the canvas's", jobs[index].name, time, memory,
        time / canvas.milliseconds,
        memory / canvas.megabytes)
    }
  }
}
