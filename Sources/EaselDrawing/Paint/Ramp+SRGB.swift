import EaselGeometry

extension Ramp {
  /// Stops from 0 to 1 that give this ramp, to about a level, when they are mixed in plain sRGB as
  /// SVG and PDF mix them.
  package var srgbStops: [Stop] {
    guard let first = stops.first, let last = stops.last else { return [] }
    let padded =
      [Stop(location: min(first.location, 0), color: first.color)] + stops + [
        Stop(location: max(last.location, 1), color: last.color)
      ]
    var result: [Stop] = []
    for (before, after) in zip(padded, padded.dropFirst())
    where max(before.location, 0) < min(after.location, 1) {
      let start = space.coordinates(of: before.color)
      let end = space.coordinates(of: after.color)
      func stop(at location: Float) -> Stop {
        let share = (location - before.location) / (after.location - before.location)
        let alpha = before.color.alpha + (after.color.alpha - before.color.alpha) * share
        // A clear end has the colour of the other.
        let weight: Float = alpha > 0 ? share * after.color.alpha / alpha : 1 - share
        return Stop(
          location: location,
          color: RGBA(linear: space.light(at: start + (end - start) * weight), alpha: alpha).clamped
        )
      }
      func add(_ low: Stop, _ high: Stop, depth: Int) {
        let middle = stop(at: (low.location + high.location) / 2)
        let channels: [KeyPath<RGBA, Float>] = [\.red, \.green, \.blue]
        let strays: Bool = channels.contains {
          abs(low.color[keyPath: $0] + high.color[keyPath: $0] - 2 * middle.color[keyPath: $0]) > 2
            / 255
        }
        guard strays, depth < 7 else { return result.append(high) }
        add(low, middle, depth: depth + 1)
        add(middle, high, depth: depth + 1)
      }
      let low = stop(at: max(before.location, 0))
      if result.last != low { result.append(low) }
      add(low, stop(at: min(after.location, 1)), depth: 0)
    }
    return result
  }
}
