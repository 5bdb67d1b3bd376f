internal import CEaselKernels
import EaselDrawing
import EaselGeometry

extension GradientPaint {
  /// Lends the gradient as the kernel takes it. `transform` takes its coordinates to pixels.
  func withKernelForm(
    opacity: Float, transform: CGAffineTransform, _ body: (UnsafePointer<EaselGradient>) -> Void
  ) {
    guard let inverse = transform.inverse else { return }
    // A gradient of no length is a hard edge, which this gives without dividing by zero.
    let shortest: Double = 1e-4 / transform.greatestStretch
    let length: Double
    let toRamp: CGAffineTransform
    var radial: (scale: Double, offset: Double)?
    switch geometry {
    case .linear(let start, let end):
      length = max((end - start).length, shortest)
      let axis: Point = ((end - start).direction ?? Point(0, 1)) * (1 / length)
      toRamp = CGAffineTransform(a: axis.x, b: 0, c: axis.y, d: 0, tx: -start.dot(axis), ty: 0)
    case .radial(let center, let startRadius, let endRadius):
      length = max(abs(endRadius - startRadius), shortest)
      toRamp = CGAffineTransform(scaleX: 1 / length, y: 1 / length).translatedBy(
        x: -center.x, y: -center.y)
      let sign: Double = endRadius < startRadius ? -1 : 1
      radial = (sign, -sign * startRadius / length)
    }

    let ramp: Ramp = ramp.opacity(opacity)
    let pixels: [UInt32] = ramp.pixels(
      count: ramp.steps(over: length * transform.greatestStretch) + 1)
    pixels.withUnsafeBufferPointer { pixels in
      guard let start = pixels.baseAddress else { return }
      var gradient: EaselGradient = EaselGradient(
        mapping: EaselMapping(ofPixelCenters: inverse.concatenating(toRamp)),
        isRadial: radial != nil,
        radialScale: Float(radial?.scale ?? 1), radialOffset: Float(radial?.offset ?? 0),
        spread: kernelSpread, ramp: start, rampCount: Int32(pixels.count), isOpaque: ramp.isOpaque)
      body(&gradient)
    }
  }

  private var kernelSpread: EaselSpread {
    switch spread {
    case .pad: .pad
    case .repeating: .repeating
    case .mirrored: .mirrored
    }
  }
}

extension Ramp {
  /// How finely to tabulate the ramp when it spans `pixels`: a step for each pixel, or eight where
  /// the colour changes so fast that a slip of half a pixel would show.
  fileprivate func steps(over pixels: Double) -> Int {
    let isAbrupt: Bool = zip(stops, stops.dropFirst()).contains { before, after in
      Double(after.location - before.location) * pixels < 4
    }
    return Int((pixels * (isAbrupt ? 8 : 1)).clamped(to: 256...32_768))
  }
}
