import EaselShapes
import SwiftUI

// The two pictures in Birthday.card.

struct Hills: Shape {
  let level: Double
  let phase: Double

  func path(in rect: CGRect) -> Path {
    let ridge: [CGPoint] = (0...80).map { step in
      let share: Double = Double(step) / 80
      let rise: Double = 0.05 * sin(7 * share + phase) + 0.02 * sin(17 * share + 2 * phase)
      return CGPoint(x: rect.width * share, y: rect.height * (level + rise))
    }
    return Path {
      $0.addLines(ridge + [CGPoint(x: rect.maxX, y: rect.maxY), CGPoint(x: 0, y: rect.maxY)])
    }
  }
}

struct HillsAtDusk: View {
  var body: some View {
    ZStack {
      LinearGradient(
        colors: [.indigo, .pink, .orange], startPoint: .top, endPoint: UnitPoint(x: 0.5, y: 0.62))
      Circle().fill(.yellow).frame(width: 90).shadow(color: .yellow, radius: 30).offset(x: 30, y: 5)
      ForEach(0..<4) { (row: Int) in
        let depth: Double = Double(row)
        Hills(level: 0.58 + 0.1 * depth, phase: 2 * depth)
          .fill(Color(hue: 0.85 - 0.04 * depth, saturation: 0.6, brightness: 0.62 - 0.13 * depth))
      }
    }
  }
}

struct Balloons: View {
  private let colors: [Color] = [.red, .yellow, .green, .purple, .orange]

  var body: some View {
    ZStack {
      LinearGradient(colors: [.cyan, .white], startPoint: .top, endPoint: .bottom)
      Cloud().fill(.white).frame(width: 170).offset(x: -110, y: 90)
      ForEach(colors.indices, id: \.self) { (index: Int) in
        VStack(spacing: -2) {
          Cone(angle: 100).fill(colors[index].gradient).frame(width: 80, height: 96)
          Rectangle().fill(.gray).frame(width: 1, height: index.isMultiple(of: 2) ? 170 : 120)
        }
        .frame(height: 270, alignment: .bottom)
        .rotationEffect(.degrees(Double(index - 2) * 13), anchor: .bottom).offset(y: 30)
      }
    }
  }
}

#Preview("hills-at-dusk", traits: .fixedLayout(width: 400, height: 300)) { HillsAtDusk() }

#Preview("balloons", traits: .fixedLayout(width: 400, height: 300)) { Balloons() }
