import EaselUI

/// A group of bars for each scene, scaled to its slowest renderer.
struct SpeedChart: View {
  struct Row {
    let name: String
    let times: [String: Double]
  }

  private static let renderers: [(key: String, name: String, color: Color)] = [
    ("easel", "Easel", .pink), ("blend2d", "Blend2D", .indigo), ("skia", "Skia", .teal),
    ("cairo", "Cairo", .gray),
  ]

  let rows: [Row]

  var body: some View {
    VStack(alignment: .leading, spacing: 14) {
      Text("Milliseconds for 1024 × 1024 pixels on one core; shorter is faster").font(.headline)
      LazyVGrid(columns: [GridItem(.fixed(350), spacing: 20), GridItem(.fixed(350))], spacing: 14) {
        ForEach(rows, id: \.name, content: group)
      }
    }
    .frame(width: 720).padding(20)
  }

  private func group(for row: Row) -> some View {
    VStack(alignment: .leading, spacing: 2) {
      Text(row.name).font(.subheadline.weight(.semibold))
      ForEach(Self.renderers, id: \.key) { renderer in
        HStack(spacing: 5) {
          Text(renderer.name).frame(width: 52, alignment: .leading)
          if let time = row.times[renderer.key] {
            RoundedRectangle(cornerRadius: 2).fill(renderer.color).frame(
              width: 245 * time / (row.times.values.max() ?? time), height: 11)
          }
          Text(row.times[renderer.key].map { String(format: "%.1f", $0) } ?? "not drawn")
            .foregroundStyle(.secondary)
        }
        .font(.caption)
      }
    }
    .frame(maxWidth: .infinity, alignment: .leading)
  }
}
