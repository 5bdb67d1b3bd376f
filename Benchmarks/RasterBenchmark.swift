import EaselExport

/// Times each scene from ready-made paths to 1024×1024 pixels, on one core, beside the peers.
@MainActor
enum RasterBenchmark {
  private struct Job: Encodable {
    let photo: String
    let marks: [Scene.Mark]
  }

  static func run() throws {
    let photo = try SamplePhoto.image(width: 400, height: 300)
    var rows: [SpeedChart.Row] = []
    try onOneCore {
      for scene in Scene.all {
        var times: [String: Double] = [:]
        // The renderers take turns, so that drift in the machine's speed meets them alike.
        for _ in 0..<3 {
          var shift: Double = 0
          let own = try best(of: 3) {
            shift += 0.13
            _ = try scene.view(photo: Image(uiImage: photo), shift: shift).drawing(
              size: nil, scale: 1
            ).rasterized(scale: 1)
          }
          times.merge(
            try Peers.ask("scene", Job(photo: Peers.share(photo), marks: scene.marks)).merging(
              ["easel": own], uniquingKeysWith: min), uniquingKeysWith: min)
        }
        rows.append(SpeedChart.Row(name: scene.name, times: times))
        print(
          "\(scene.name): "
            + times.sorted { $0.value < $1.value }.map { String(format: "%@ %.1f ms", $0, $1) }
            .joined(separator: ", "))
      }
    }
    if let path = ProcessInfo.processInfo.environment["CHART"] {
      try SpeedChart(rows: rows).export(
        to: URL(filePath: path), options: ExportOptions(background: .white))
    }
  }
}
