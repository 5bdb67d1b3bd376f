import EaselShapes
import SwiftUI

/// One for each row of rows.csv.
struct SocialCard: View, Decodable {
  let title: String
  let photo: String
  let rating: Double
  let note: String?

  var body: some View {
    HStack(spacing: 56) {
      Image(photo).resizable().scaledToFill().frame(width: 480, height: 480)
        .framed(in: Squircle(), border: .white, lineWidth: 8).shadow(radius: 16, y: 8)
      VStack(alignment: .leading, spacing: 24) {
        Text(title).font(.system(size: 64, weight: .bold)).lineLimit(3).minimumScaleFactor(0.6)
        if let note { Text(note).font(.system(size: 32)).foregroundStyle(.secondary) }
        Label("\(rating, specifier: "%.1f")", systemImage: "star.fill")
          .font(.system(size: 40, weight: .semibold)).foregroundStyle(.yellow)
      }
      .frame(maxWidth: .infinity, alignment: .leading)
    }
    .padding(75).frame(width: 1200, height: 630).foregroundStyle(.white).background(
      .indigo.gradient)
  }
}
