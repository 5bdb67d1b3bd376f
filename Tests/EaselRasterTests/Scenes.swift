import EaselDrawing
import EaselGeometry
import EaselRaster
import TestSupport

let black = Paint.color(RGBA(red: 0, green: 0, blue: 0))

func render(
  _ width: Double, _ height: Double, engine: Engine = Engine(),
  _ paint: (inout Painter) -> Void
) throws(RasterError) -> Bitmap {
  var painter = Painter()
  paint(&painter)
  return try painter.drawing(size: CGSize(width: width, height: height)).rasterized(
    scale: 1, engine: engine)
}

extension Dice {
  mutating func color() -> RGBA {
    RGBA(
      red: Float(number(0...1)), green: Float(number(0...1)), blue: Float(number(0...1)),
      alpha: flip() ? 1 : Float(number(0...1)))
  }

  mutating func image() -> DecodedImage {
    DecodedImage(.of(width: integer(1...20), height: integer(1...20)) { _, _ in color().pixel })
  }

  mutating func gradient(_ range: ClosedRange<Double>) -> Paint {
    let ramp = Ramp(
      stops: (0..<3).map { _ in Ramp.Stop(location: Float(number(0...1)), color: color()) })
    let geometry: GradientPaint.Geometry =
      flip()
      ? .linear(start: Point(point(range)), end: Point(point(range)))
      : flip()
        ? .angular(center: Point(point(range)), start: number(-7...7), end: number(-7...7))
        : .radial(
          center: Point(point(range)), startRadius: number(0...20), endRadius: number(0...60))
    return .gradient(
      GradientPaint(ramp: ramp, geometry: geometry, spread: pick([.pad, .repeating, .mirrored])))
  }
}
