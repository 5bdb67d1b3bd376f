import EaselShapes
import TestSupport

let square = CGRect(x: 0, y: 0, width: 100, height: 100)

extension ShapeKind: CustomStringConvertible {
  public var description: String { name }
}

extension Dice {
  mutating func frame() -> CGRect {
    CGRect(
      origin: point(-200...200), size: CGSize(width: number(40...300), height: number(40...300)))
  }

  /// Random values over each parameter's whole range, except that counts stay small enough to check.
  mutating func spec(of kind: ShapeKind, rounded: Bool = false) -> ShapeSpec {
    var spec = ShapeSpec(kind)
    for parameter in kind.parameters {
      var range = parameter.range
      if ["points", "sides", "teeth", "petals"].contains(parameter.name) {
        range = range.lowerBound...14
      }
      let isRadius = ["corner", "valley"].contains(parameter.name)
      if isRadius { range = flip() ? 0.01...0.15 : 0.01...1 }
      spec[parameter.name] =
        isRadius && rounded
        ? number(range)
        : pick([
          number(range), number(range), range.lowerBound, range.upperBound, parameter.defaultValue,
        ])
    }
    return spec
  }
}

extension Path {
  var area: Double { Polylines(self, steps: 16).area(rows: 400) }

  /// The largest change of direction, in radians, from one element to the next.
  var sharpestKink: Double {
    var worst = 0.0
    forEachContour { contour in
      let segments = contour.segments.filter { $0.hullLength > 1e-5 }
      for (this, next) in zip(segments, segments.dropFirst() + segments.prefix(1)) {
        let a = this.direction(at: 1)!
        let b = next.direction(at: 0)!
        worst = max(worst, abs(atan2(a.cross(b), a.dot(b))))
      }
    }
    return worst
  }
}
