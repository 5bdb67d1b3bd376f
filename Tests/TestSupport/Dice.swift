import EaselGeometry

/// A seeded source of test inputs (SplitMix64).
package struct Dice: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) { state = UInt64(seed) }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = state
    bits = (bits ^ bits >> 30) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
    return bits ^ bits >> 31
  }

  package mutating func number(_ range: ClosedRange<Double>) -> Double {
    .random(in: range, using: &self)
  }
  package mutating func integer(_ range: ClosedRange<Int>) -> Int {
    .random(in: range, using: &self)
  }
  package mutating func flip() -> Bool { .random(using: &self) }
  package mutating func pick<T>(_ choices: [T]) -> T { choices[integer(0...choices.count - 1)] }

  package mutating func point(_ range: ClosedRange<Double>) -> CGPoint {
    CGPoint(x: number(range), y: number(range))
  }

  /// Lines and curves that cross each other freely, in open and closed subpaths.
  package mutating func scribble(_ range: ClosedRange<Double>, subpaths: Int = 2) -> Path {
    var path = Path()
    for _ in 0..<subpaths {
      path.move(to: point(range))
      for _ in 0..<integer(2...4) {
        switch integer(0...2) {
        case 0: path.addLine(to: point(range))
        case 1: path.addQuadCurve(to: point(range), control: point(range))
        default: path.addCurve(to: point(range), control1: point(range), control2: point(range))
        }
      }
      if flip() { path.closeSubpath() }
    }
    return path
  }

  /// A number that careless arithmetic might give.
  package mutating func awkwardNumber() -> Double {
    pick([
      0, 1, -1, 0.5, 7, 30, -30, 1e-300, 1e-9, 1e7, -1e7, 1e19, 1e300, -1e308, .infinity,
      -.infinity, .nan,
    ])
  }
}
