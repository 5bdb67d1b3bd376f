import SwiftUI

struct TrailDetail: View {
  let trail: Trail
  @State private var isSaved: Bool = true

  var body: some View {
    VStack(alignment: .leading, spacing: 24) {
      ElevationProfile(heights: trail.heights)
        .fill(Color.accentColor.gradient)
        .padding(.top, 70)
        .frame(height: 240)
        .background(Color.meadow)
        .clipShape(.rect(cornerRadius: 20))
      HStack(spacing: 24) {
        Label("\(trail.kilometres, specifier: "%.1f") km", systemImage: "map")
        Label("\(trail.climb) m", systemImage: "arrow.up.right")
      }
      .font(.title3.bold())
      Toggle("Keep for offline use", isOn: $isSaved)
      Button("Start the walk", systemImage: "play.fill") {}
        .buttonStyle(.borderedProminent)
        .controlSize(.large)
      Spacer()
    }
    .padding()
    .navigationTitle(trail.name)
  }
}

#Preview("Detail") {
  NavigationStack { TrailDetail(trail: Trail.all[0]) }
}

#Preview("Detail at night") {
  NavigationStack { TrailDetail(trail: Trail.all[2]) }
    .preferredColorScheme(.dark)
}
