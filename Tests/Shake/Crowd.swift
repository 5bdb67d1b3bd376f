import EaselCodecs
import EaselExport
import EaselShapes

/// Exports from many tasks at once, as a server does, with a photo and fonts that they all share.
@MainActor
enum Crowd {
  static func run() async throws {
    let source: Data = try await LinearGradient(
      colors: [.red, .blue], startPoint: .top, endPoint: .trailing
    )
    .frame(width: 400, height: 300).exported(as: .jpeg)
    let results: [(kind: Int, file: Data)] = try await withThrowingTaskGroup { group in
      let photo: UIImage = UIImage(data: source) ?? UIImage()
      for task in 0..<200 {
        group.addTask { (task % 20, try await export(task % 20, photo: photo)) }
      }
      var results: [(kind: Int, file: Data)] = []
      for try await result in group { results.append(result) }
      return results
    }
    // A JPEG is decoded at the largest size yet asked for, and these all ask for its full size.
    let kinds: [Int: [(kind: Int, file: Data)]] = Dictionary(grouping: results, by: \.kind)
    precondition(
      kinds.values.allSatisfy { Set($0.map(\.file)).count == 1 },
      "one view gave two different files")
    print("\(results.count) exports of \(kinds.count) kinds; each kind gave one file")
  }

  private static func export(_ kind: Int, photo: UIImage) async throws -> Data {
    try await VStack {
      Image(uiImage: photo).resizable().frame(width: 400, height: 300).clipShape(Heart()).shadow(
        radius: 6)
      Label("Card \(kind) 漢 😀", systemImage: "star.fill").font(.title).padding().background(
        .thinMaterial)
      Star(points: Double(3 + kind)).stroke(
        .orange.gradient, style: StrokeStyle(lineWidth: 3, dash: [4])
      )
      .frame(width: 80, height: 80)
    }
    .exported(as: ExportFormat.allCases[kind % ExportFormat.allCases.count])
  }
}
