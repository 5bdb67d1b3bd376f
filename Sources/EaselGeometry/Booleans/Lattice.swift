internal import CEaselClipper

/// Takes paths to whole-number polygons and back.
///
/// It remembers which curve each chord came from, so the chords that survive an operation can be
/// put back together as curves.
struct Lattice {
  private struct Edge: Hashable {
    let x0, y0, x1, y1: Int64

    init(_ start: EaselGridPoint, _ end: EaselGridPoint) {
      x0 = start.x
      y0 = start.y
      x1 = end.x
      y1 = end.y
    }
  }

  /// The stretch of `curves[curve]` between two of its steps, in either direction.
  private struct Stretch {
    let curve: Int
    var from: Int
    var to: Int
  }

  private let origin: Point
  /// A power of two, so that round coordinates come back exactly.
  private let spacing: Double
  private var curves: [(segment: Segment, steps: Int)] = []
  private var chords: [Edge: Stretch] = [:]

  init(around paths: [Path]) {
    let box = paths.reduce(Box.empty) { $0.union($1.hull) }
    let extent = max(box.size.x, box.size.y).clamped(
      to: 1e-100...Double.greatestFiniteMagnitude)
    let unit = extent.binade
    spacing = unit * 0x1p-40
    origin =
      box.isEmpty
      ? .zero : Point((box.low.x / unit).rounded(.down), (box.low.y / unit).rounded(.down)) * unit
  }

  mutating func flatten(_ path: Path) -> Rings {
    let tolerance = max(path.hull.size.x, path.hull.size.y) / 20_000
    var rings = Rings()
    path.forEachContour { contour in
      rings.points.append(snap(contour.start))
      for segment in contour.segments {
        guard segment.kind != .line else {
          rings.points.append(snap(segment.end))
          continue
        }
        let steps = Int(segment.chordCount(tolerance: tolerance).clamped(to: 1...1000))
        var step = 0
        segment.forEachChordEnd(count: steps) { point in
          let edge = Edge(rings.points[rings.points.count - 1], snap(point))
          chords[edge] = Stretch(curve: curves.count, from: step, to: step + 1)
          rings.points.append(snap(point))
          step += 1
        }
        curves.append((segment, steps))
      }
      rings.ends.append(rings.points.count)
    }
    return rings
  }

  /// Adds a ring to `path` as a closed subpath.
  func restore(_ ring: [EaselGridPoint], to path: inout Path) {
    let stretches = ring.indices.map {
      stretch(from: ring[$0], to: ring[($0 + 1) % ring.count])
    }
    func continues(_ index: Int) -> Bool {
      guard let this = stretches[index % ring.count],
        let last = stretches[(index + ring.count - 1) % ring.count]
      else { return false }
      return this.curve == last.curve && this.from == last.to && this.to != last.from
    }
    // Starting in the middle of a curve would cut it in two.
    let first = ring.indices.first { !continues($0) } ?? 0
    let end = first + ring.count
    path.move(point(at: ring[first]))
    var index = first
    while index < end {
      var whole = stretches[index % ring.count]
      index += 1
      while index < end && continues(index) {
        whole?.to = stretches[index % ring.count]?.to ?? 0
        index += 1
      }
      if let whole {
        let (segment, steps) = curves[whole.curve]
        var part = segment.part(
          from: Double(whole.from) / Double(steps), to: Double(whole.to) / Double(steps))
        part.end = point(at: ring[index % ring.count])
        path.add(part)
      } else if index < end {
        path.line(point(at: ring[index % ring.count]))
      }
    }
    path.closeSubpath()
  }

  private func stretch(from start: EaselGridPoint, to end: EaselGridPoint) -> Stretch? {
    chords[Edge(start, end)]
      ?? chords[Edge(end, start)].map { Stretch(curve: $0.curve, from: $0.to, to: $0.from) }
  }

  private func snap(_ point: Point) -> EaselGridPoint {
    func whole(_ distance: Double) -> Int64 {
      Int64((distance / spacing).rounded().clamped(to: -0x1p50...0x1p50))
    }
    return EaselGridPoint(x: whole(point.x - origin.x), y: whole(point.y - origin.y))
  }

  private func point(at grid: EaselGridPoint) -> Point {
    origin + Point(Double(grid.x), Double(grid.y)) * spacing
  }
}
