/// A smooth, irregular shape. The same seed gives the same blob everywhere.
public struct Blob: FittedShape, ParametricShape {
  /// From 0 to 1,000,000,000.
  public var seed: Int
  /// The most bulges that it can have, from 2 to 16.
  public var lobes: Int
  /// From 0, for a circle, to 1.
  public var wobble: Double

  /// A value outside its property's range is drawn as the nearest in it.
  public init(seed: Int = 1, lobes: Int = 5, wobble: Double = 0.45) {
    self.seed = seed
    self.lobes = lobes
    self.wobble = wobble
  }

  static var shapeParameters: [ShapeParameter<Blob>] {
    [
      ShapeParameter("seed", \.seed, 0...1_000_000_000), ShapeParameter("lobes", \.lobes, 2...16),
      ShapeParameter("wobble", \.wobble, 0...1),
    ]
  }

  func draw(in space: _DesignSpace) -> Path {
    // SplitMix64, since the system's generators may differ between platforms and releases.
    var state = UInt64(seed)
    func random() -> Double {
      state &+= 0x9E37_79B9_7F4A_7C15
      var bits = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
      bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
      return Double((bits ^ bits >> 31) >> 11) * 0x1p-53
    }
    let waves: [(count: Double, height: Double, phase: Double)] = (2...lobes).map {
      (Double($0), (0.3 + random()) / Double($0).squareRoot(), random())
    }
    let scale: Double = 0.7 * wobble / waves.reduce(0) { $0 + $1.height }
    return Path(pieces: 8 * lobes) { turns in
      waves.reduce(1) { $0 + scale * $1.height * sin(2 * .pi * ($1.count * turns + $1.phase)) }
    }.applying(space.transform)
  }
}
