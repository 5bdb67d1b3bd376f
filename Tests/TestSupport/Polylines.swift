import EaselGeometry

/// A naive model of a path: many short lines, made from its public elements alone.
package struct Polylines {
  package private(set) var chains: [[Point]] = []

  package init(_ path: Path, steps: Int = 64) {
    func bezier(_ controls: [CGPoint]) {
      let all = [chains[chains.count - 1].last!] + controls.map { Point($0) }
      for step in 1...steps {
        var points = all
        while points.count > 1 {
          points = zip(points, points.dropFirst()).map {
            $0.mixed(with: $1, Double(step) / Double(steps))
          }
        }
        chains[chains.count - 1].append(points[0])
      }
    }
    // swift-format-ignore: ReplaceForEachWithForLoop
    path.forEach { element in
      switch element {
      case .move(let point): chains.append([Point(point)])
      case .line(let point): chains[chains.count - 1].append(Point(point))
      case .quadCurve(let end, let control): bezier([control, end])
      case .curve(let end, let first, let second): bezier([first, second, end])
      case .closeSubpath: chains[chains.count - 1].append(chains[chains.count - 1][0])
      }
    }
  }

  package var lines: [(Point, Point)] { chains.flatMap { zip($0, $0.dropFirst()) } }

  package var length: Double { lines.reduce(0) { $0 + ($1.1 - $1.0).length } }

  /// Where the closed chains cross the line at `y`, and which way.
  package func crossings(y: Double) -> [(x: Double, sign: Int)] {
    var result: [(x: Double, sign: Int)] = []
    for chain in chains {
      for (a, b) in zip(chain, chain.dropFirst() + [chain[0]]) where (a.y <= y) != (b.y <= y) {
        result.append((a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), a.y < b.y ? 1 : -1))
      }
    }
    return result
  }

  package func winding(at point: Point) -> Int {
    crossings(y: point.y).filter { $0.x > point.x }.reduce(0) { $0 + $1.sign }
  }

  /// The winding numbers at `count` points along the line at `y`, half a step in from x = 0.
  package func windings(y: Double, count: Int, step: Double) -> [Int] {
    var ahead = crossings(y: y).sorted { $0.x < $1.x }[...]
    var winding = 0
    return (0..<count).map { index in
      while let next = ahead.first, next.x < (Double(index) + 0.5) * step {
        winding += ahead.removeFirst().sign
      }
      return winding
    }
  }

  package func distance(to point: Point) -> Double {
    var least = Double.infinity
    for chain in chains {
      for (a, b) in zip(chain, chain.dropFirst()) {
        let t = ((point - a).dot(b - a) / (b - a).dot(b - a)).clamped(to: 0...1)
        least = min(least, (a.mixed(with: b, t) - point).length)
      }
    }
    return least
  }

  /// Whether two lines cross by more than `slack`, other than at their ends.
  package func crossesItself(slack: Double = 1e-3) -> Bool {
    let lines = lines.filter { ($0.1 - $0.0).length > slack }
    func straddles(_ line: (Point, Point), _ other: (Point, Point)) -> Bool {
      let along = (line.1 - line.0).direction!
      let a = along.cross(other.0 - line.0)
      let b = along.cross(other.1 - line.0)
      return min(a, b) < -slack && max(a, b) > slack
    }
    for i in lines.indices {
      for j in 0..<i where straddles(lines[i], lines[j]) && straddles(lines[j], lines[i]) {
        return true
      }
    }
    return false
  }

  /// The farthest that a point of either is from the other.
  package func distance(to other: Polylines) -> Double {
    let out = chains.joined().map(other.distance(to:)).max() ?? 0
    return max(out, other.chains.joined().map(distance(to:)).max() ?? 0)
  }

  /// The area inside by the non-zero rule, summed over thin rows.
  package func area(rows: Int = 1000) -> Double {
    let heights = chains.joined().map(\.y)
    guard let top = heights.min(), let bottom = heights.max() else { return 0 }
    let step = (bottom - top) / Double(rows)
    var total = 0.0
    for row in 0..<rows {
      var winding = 0
      var last = 0.0
      for crossing in crossings(y: top + (Double(row) + 0.5) * step).sorted(by: { $0.x < $1.x }) {
        if winding != 0 { total += (crossing.x - last) * step }
        winding = winding + crossing.sign
        last = crossing.x
      }
    }
    return total
  }
}

package func isClose(_ a: Double, _ b: Double, within tolerance: Double = 1e-6) -> Bool {
  abs(a - b) <= tolerance
}

package func isClose(_ a: CGRect, _ b: CGRect, within tolerance: Double = 1e-6) -> Bool {
  zip([a.minX, a.minY, a.maxX, a.maxY], [b.minX, b.minY, b.maxX, b.maxY]).allSatisfy {
    abs($0 - $1) <= tolerance
  }
}
