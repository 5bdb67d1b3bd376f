import SwiftUI

struct TrailList: View {
  var body: some View {
    NavigationStack {
      List(Trail.all) { trail in
        NavigationLink {
          TrailDetail(trail: trail)
        } label: {
          HStack(spacing: 14) {
            ElevationProfile(heights: trail.heights)
              .fill(.tint)
              .padding(.top, 14)
              .frame(width: 72, height: 54)
              .background(Color.meadow)
              .clipShape(.rect(cornerRadius: 10))
            VStack(alignment: .leading, spacing: 2) {
              Text(trail.name).font(.headline)
              Text("\(trail.kilometres, specifier: "%.1f") km, \(trail.climb) m up")
                .foregroundStyle(.secondary)
            }
          }
        }
      }
      .navigationTitle("Trails")
    }
  }
}

#Preview("List") {
  TrailList()
}
