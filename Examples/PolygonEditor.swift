import EaselExport
import EaselShapes
import SwiftUI

/// Run it with `easel show Examples/PolygonEditor.swift`.
struct PolygonEditor: View {
  private static let palette: [Color] = [.indigo, .pink, .orange, .green, .teal]

  @State private var sides: Double = 5
  @State private var isSolid: Bool = true
  @State private var colorIndex: Int = 0
  @State private var status: String = ""

  private var figure: Figure {
    Figure(sides: sides, isSolid: isSolid, color: Self.palette[colorIndex % Self.palette.count])
  }

  var body: some View {
    VStack(spacing: 24) {
      Text(RegularPolygon(sides: sides).name).font(.largeTitle.bold())
      figure.frame(width: 260, height: 260)
      Slider(value: $sides.animation(.bouncy), in: 3...20, step: 1) {
        Text("Sides")
      } minimumValueLabel: {
        Text("3")
      } maximumValueLabel: {
        Text("20")
      }
      Picker("Style", selection: $isSolid.animation(.easeInOut)) {
        Text("Solid").tag(true)
        Text("Outline").tag(false)
      }
      .pickerStyle(.segmented)
      HStack {
        Button("Next Colour") { withAnimation { colorIndex += 1 } }.buttonStyle(.bordered)
        Button("Save to Photos", systemImage: "photo", action: save)
          .buttonStyle(.borderedProminent).keyboardShortcut("s")
      }
      Text(status).font(.footnote).foregroundStyle(.secondary)
    }
    .padding(28)
  }

  private func save() {
    do {
      let file: URL = try figure.saveToPhotos(
        options: ExportOptions(size: CGSize(width: 512, height: 512)))
      status = "Saved as \(file.lastPathComponent)"
    } catch {
      status = "Not saved: \(error)"
    }
  }
}

struct Figure: View {
  let sides: Double
  let isSolid: Bool
  let color: Color

  var body: some View {
    RegularPolygon(sides: sides, cornerRadius: .fraction(0.04))
      .fill(color.opacity(isSolid ? 1 : 0))
      .stroke(color, style: StrokeStyle(lineWidth: 8, lineJoin: .round))
      .padding(4)
  }
}

#Preview("polygon-editor", traits: .fixedLayout(width: 400, height: 620)) {
  PolygonEditor()
}
