import Foundation

/// An arc as SVG gives it: by its ends, its ellipse and which of the four possible arcs is meant.
struct EllipticalArc {
  let start: PathPoint
  let radii: PathPoint
  /// The tilt of the ellipse.
  let degrees: Double
  let isLarge: Bool
  let isClockwise: Bool
  let end: PathPoint

  /// Cubics of at most a quarter turn. Radii too small to span the ends are scaled up until they do.
  var commands: [PathCommand] {
    if start == end { return [] }
    let tilt = degrees.truncatingRemainder(dividingBy: 360) * .pi / 180
    var radii = PathPoint(abs(radii.x), abs(radii.y))
    // The work is done where the ellipse is the unit circle.
    var chord = (end - start).rotated(by: -tilt) / radii
    let span = hypot(chord.x, chord.y)
    guard span > 0, span < 1e100 else { return [.line(end)] }
    if span > 2 {
      radii = radii * (span / 2)
      chord = chord * (2 / span)
    }

    let lesser = 2 * asin(min(span / 2, 1))
    let sweep = (isLarge ? 2 * .pi - lesser : lesser) * (isClockwise ? 1 : -1)
    // A chord runs halfway between the tangents at its ends.
    let heading = atan2(chord.y, chord.x) - sweep / 2
    let count = max(1, Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up)))
    let step = sweep / Double(count)
    func vector(_ length: Double, turns: Double) -> PathPoint {
      (PathPoint(length, 0).rotated(by: heading + step * turns) * radii).rotated(by: tilt)
    }
    let handle = 4 / 3 * tan(abs(step) / 4)
    var pen = start
    return (0..<count).map { index in
      let turns = Double(index)
      let next: PathPoint =
        index == count - 1 ? end : pen + vector(2 * sin(abs(step) / 2), turns: turns + 0.5)
      defer { pen = next }
      return .cubic(
        control1: pen + vector(handle, turns: turns),
        control2: next - vector(handle, turns: turns + 1), end: next)
    }
  }
}

extension PathPoint {
  func rotated(by angle: Double) -> PathPoint {
    let cosine = cos(angle)
    let sine = sin(angle)
    return PathPoint(x * cosine - y * sine, x * sine + y * cosine)
  }
}
