import EaselDrawing
import EaselGeometry

/// Why a drawing could not become a bitmap.
package enum RasterError: Error, Equatable, CustomStringConvertible {
  case size(PixelSizeError)
  case dashes(TooManyDashes)
  case layers

  package var description: String {
    switch self {
    case .size(let error): error.description
    case .dashes(let error): error.description
    case .layers:
      "effects inside one another need more than 256 megapixels plus four times the picture's area, which is the limit; nest fewer blurs, shadows and masks"
    }
  }
}

extension Drawing {
  /// The drawing at `scale` pixels to the point, on a transparent background, with `origin` at its corner.
  ///
  /// - Parameter rows: The only rows of pixels that are wanted. The first must be a multiple of 8.
  package func rasterized(
    scale: CGFloat, from origin: Point = .zero, rows: Range<Int>? = nil, engine: Engine = Engine()
  ) throws(RasterError) -> Bitmap {
    let pixelSize: PixelSize
    do { pixelSize = try PixelSize(covering: size, scale: scale) } catch { throw .size(error) }
    var engine = engine
    engine.layerRoom += 4 * pixelSize.width * pixelSize.height
    let toPixels = CGAffineTransform(scaleX: scale, y: scale).translatedBy(
      x: -origin.x, y: -origin.y)
    guard let rows else {
      return try Target.bitmap(of: commands, size: pixelSize, toPixels: toPixels, engine: engine)
    }
    return try Target.bitmap(
      of: commands, rows: rows, size: pixelSize, toPixels: toPixels, engine: engine)
  }
}
