import EaselExport
import EaselShapes

/// Takes a 1200×630 card from a view to the bytes of a PNG file. Its photo is already decoded.
@MainActor
enum CardBenchmark {
  private struct Job: Encodable {
    let photo: String
    let frame: Path
    let stars: Path
    let ratedWidth: Double
  }

  private static let frame: CGRect = CGRect(x: 50, y: 65, width: 520, height: 500)
  private static let rating: CGRect = CGRect(x: 620, y: 440, width: 336, height: 60)

  static func run() throws {
    let photo = try SamplePhoto.image(width: 800, height: 600)
    var file = Data()
    func own() throws -> Double {
      try best(of: 15) {
        file = try card(with: photo).exported(
          as: .png, options: ExportOptions(resolution: .scale(1)))
      }
    }
    let stars = Path { path in
      for index in 0..<5 {
        path.addPath(
          Star(tipRadius: .fraction(0.03)).path(
            in: CGRect(x: 620 + 69 * index, y: 440, width: 60, height: 60)))
      }
    }
    try onOneCore {
      let first = try own()
      let peer = try Peers.ask(
        "card",
        Job(
          photo: Peers.share(photo), frame: Heart().path(in: frame), stars: stars, ratedWidth: 237))
      let time = min(first, try own())
      report("Easel: %.1f ms, %d kB", time, file.count / 1000)
      guard let skia = peer["skia"], let size = peer["bytes"] else {
        return print("Skia is not installed")
      }
      report(
        "Skia: %.1f ms, %.0f kB; Easel takes %.3f of the time and %.2f of the size", skia,
        size / 1000, time / skia, Double(file.count) / size)
    }
  }

  private static func card(with photo: UIImage) -> some View {
    ZStack(alignment: .topLeading) {
      LinearGradient(
        colors: [Color(red: 0.1, green: 0.12, blue: 0.3), Color(red: 0.4, green: 0.15, blue: 0.4)],
        startPoint: .top, endPoint: .bottom)
      Image(uiImage: photo).resizable().scaledToFill().frame(
        width: frame.width, height: frame.height
      )
      .framed(in: Heart(), border: .white, lineWidth: 8).offset(x: frame.minX, y: frame.minY)
      VStack(alignment: .leading, spacing: 16) {
        Text("A weekend in\nthe mountains").font(.system(size: 68, weight: .bold))
        Text("Twelve walks for any weather").font(.system(size: 34))
      }
      .foregroundStyle(.white).offset(x: 620, y: 150)
      StarRating(value: 3.5).frame(width: rating.width, height: rating.height).offset(
        x: rating.minX, y: rating.minY)
    }
    .frame(width: 1200, height: 630)
  }
}
