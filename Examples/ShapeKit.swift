import EaselShapes
import SwiftUI

private let dusk: LinearGradient = LinearGradient(
  colors: [.orange, .pink, .indigo], startPoint: .top, endPoint: .bottom)

#Preview("cutouts", traits: .fixedLayout(width: 560, height: 140)) {
  HStack(spacing: 16) {
    dusk.overlay { Heart().cutout(margin: .points(12)).fill(.black.opacity(0.75)) }
    Star(tipRadius: .points(4)).cutout(in: Circle(), margin: .fraction(0.14)).fill(dusk)
    dusk.framed(in: Blob(seed: 4), border: .black, lineWidth: 5)
    Gear().strokeBorder(dusk, lineWidth: 8)
  }
  .padding(10)
}

#Preview("morphs", traits: .fixedLayout(width: 560, height: 250)) {
  VStack {
    ForEach(0..<3) { row in
      HStack {
        ForEach(0..<7) { step in
          let progress: Double = Double(step) / 6
          switch row {
          case 0: Star(points: 4 + 2 * progress, tipRadius: .points(4), valleyRadius: .points(4))
          case 1: Heart().morphed(to: Star(), progress: progress)
          default: Ring().morphed(to: Gear(teeth: 6, hole: 0.3), progress: progress)
          }
        }
      }
    }
  }
  .foregroundStyle(dusk)
  .padding(10)
}

#Preview("patterns", traits: .fixedLayout(width: 560, height: 250)) {
  HStack(spacing: 16) {
    CardBack()
    CardBack(motif: Flower(petals: 5), columns: 5, ink: .mint)
    ShapePattern(Heart(), tileSize: CGSize(width: 24, height: 22), spacing: 6, staggered: true)
      .foregroundStyle(dusk)
  }
  .padding(10)
}
