import SwiftUI

/// The ground under a trail, seen from the side.
struct ElevationProfile: Shape {
  let heights: [Double]

  func path(in rect: CGRect) -> Path {
    let highest = heights.max() ?? 1
    let step = rect.width / CGFloat(max(heights.count - 1, 1))
    return Path { path in
      path.move(to: CGPoint(x: rect.minX, y: rect.maxY))
      for (index, height) in heights.enumerated() {
        let x = rect.minX + step * CGFloat(index)
        path.addLine(to: CGPoint(x: x, y: rect.maxY - rect.height * height / highest))
      }
      path.addLine(to: CGPoint(x: rect.maxX, y: rect.maxY))
      path.closeSubpath()
    }
  }
}
