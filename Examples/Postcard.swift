import EaselShapes
import SwiftUI

private final class Trip: ObservableObject {
  @Published var rating: Double = 3.5
  @Published var isSaved: Bool = false
}

private struct PillStyle: ButtonStyle {
  func makeBody(configuration: Configuration) -> some View {
    configuration.label.font(.headline).foregroundStyle(.white)
      .padding(.horizontal, 18).padding(.vertical, 9)
      .background(.indigo.gradient, in: .capsule)
      .scaleEffect(configuration.isPressed ? 0.95 : 1)
  }
}

private struct Postcard: View {
  let rating: Double

  var body: some View {
    VStack {
      Image("Dunes").resizable().framed(in: Ticket().stretched(), border: .white, lineWidth: 4)
        .frame(width: 240, height: 160).shadow(radius: 6, y: 3)
      Text("The dunes").font(.title.bold())
      stars.foregroundStyle(.quaternary)
        .overlay {
          GeometryReader { frame in Color.orange.frame(width: frame.size.width * rating / 5) }.mask(
            stars)
        }
    }
    .padding(24)
    .background(Color("Sand"), in: .rect(cornerRadius: 20))
  }

  private var stars: some View {
    HStack(spacing: 4) {
      ForEach(0..<5) { _ in Star(tipRadius: .points(1.5)).frame(width: 26, height: 26) }
    }
  }
}

private struct TripView: View {
  @StateObject private var trip: Trip = Trip()

  var body: some View {
    ScrollView {
      VStack(spacing: 20) {
        Postcard(rating: trip.rating)
        Slider(value: $trip.rating.animation(), in: 0...5) {
          Text("Rating")
        } minimumValueLabel: {
          Image(systemName: "hand.thumbsdown")
        } maximumValueLabel: {
          Image(systemName: "hand.thumbsup")
        }
        Grid(alignment: .leading) {
          GridRow {
            Label("Sunrise", systemImage: "sunrise.fill")
            Text("6:12").gridColumnAlignment(.trailing)
          }
          Divider().gridCellUnsizedAxes(.horizontal)
          GridRow {
            Label("Wind", systemImage: "wind")
            Text("\(14.5, specifier: "%.1f") km/h")
          }
        }
        Button("Save to Photos", systemImage: "square.and.arrow.down", action: save).buttonStyle(
          PillStyle())
        HStack {
          Button("Share") {}
          Button("Edit") {}.buttonStyle(.bordered)
          Button("Delete", role: .destructive) {}.buttonStyle(.borderedProminent)
          Button("Undo") {}.buttonStyle(.bordered).disabled(!trip.isSaved)
        }
        Image(uiImage: captured).resizable().scaledToFit().frame(height: 110)
      }
      .padding()
    }
  }

  /// The postcard, captured the way that UIKit code does it.
  private var captured: UIImage {
    let view: UIView = UIHostingController(rootView: Postcard(rating: trip.rating)).view
    view.bounds.size = view.intrinsicContentSize
    view.backgroundColor = .clear
    return UIGraphicsImageRenderer(size: view.bounds.size).image { _ in
      view.drawHierarchy(in: view.bounds, afterScreenUpdates: true)
    }
  }

  private func save() {
    UIImageWriteToSavedPhotosAlbum(captured, nil, nil, nil)
    withAnimation { trip.isSaved = true }
  }
}

#Preview("postcard") { TripView() }

#Preview("postcard-dark") { TripView().preferredColorScheme(.dark) }
