import SwiftUI

/// A star whose corners are true arcs.
struct SoftStar: Shape {
  var points: Int = 5
  /// The valleys' distance from the centre, as a fraction of the tips'.
  var depth: CGFloat = 0.5
  /// The corners' radius, as a fraction of the tips' distance.
  var rounding: CGFloat = 0.08

  func path(in rect: CGRect) -> Path {
    let radius: CGFloat = min(rect.width, rect.height) / 2
    func corner(_ index: Int) -> CGPoint {
      let angle: CGFloat = .pi * CGFloat(index) / CGFloat(points)
      let distance: CGFloat = index.isMultiple(of: 2) ? radius : radius * depth
      return CGPoint(x: rect.midX + distance * sin(angle), y: rect.midY - distance * cos(angle))
    }
    return Path { path in
      path.move(to: CGPoint(x: (corner(0).x + corner(1).x) / 2, y: (corner(0).y + corner(1).y) / 2))
      for index in 1...2 * points {
        path.addArc(
          tangent1End: corner(index), tangent2End: corner(index + 1), radius: radius * rounding)
      }
      path.closeSubpath()
    }
  }
}

struct StarRow: View {
  var body: some View {
    HStack(spacing: 12) {
      SoftStar()
        .fill(LinearGradient(colors: [.yellow, .orange], startPoint: .top, endPoint: .bottom))
      SoftStar(points: 7, depth: 0.6)
        .fill(.pink.opacity(0.25))
        .stroke(.pink, style: StrokeStyle(lineWidth: 4, lineCap: .round, dash: [1, 8]))
      SoftStar(points: 12, depth: 0.78)
        .fill(
          RadialGradient(colors: [.mint, .blue], center: .center, startRadius: 8, endRadius: 64)
        )
        .overlay { Circle().strokeBorder(.white, lineWidth: 3).padding(28) }
      SoftStar(points: 4, depth: 0.38, rounding: 0.05)
        .trim(from: 0, to: 0.85)
        .stroke(.purple, style: StrokeStyle(lineWidth: 6, lineCap: .round))
    }
    .padding(20)
    .background(Color(red: 0.09, green: 0.1, blue: 0.18), in: .rect(cornerRadius: 24))
  }
}

struct NightSky: View {
  var body: some View {
    Canvas { context, size in
      // Steps of the golden angle spread the stars evenly.
      for index in 0..<160 {
        let side: CGFloat = 6 + CGFloat(index) / 8
        var star: GraphicsContext = context
        star.translateBy(x: size.width / 2, y: size.height / 2)
        star.rotate(by: .degrees(137.508 * Double(index)))
        star.translateBy(x: 14 * CGFloat(index).squareRoot(), y: 0)
        star.fill(
          SoftStar().path(in: CGRect(x: -side / 2, y: -side / 2, width: side, height: side)),
          with: .color(Color(hue: 0.12 + Double(index) / 260, saturation: 0.55, brightness: 1)))
      }
    }
    .background(Gradient(colors: [.black, .indigo]))
    .clipShape(Circle())
  }
}

#Preview("stars", traits: .fixedLayout(width: 640, height: 180)) {
  StarRow()
}

#Preview("night-sky", traits: .fixedLayout(width: 320, height: 320)) {
  NightSky()
}
