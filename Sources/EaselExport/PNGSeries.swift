import EaselCodecs
import EaselDrawing
import EaselRaster
import EaselUI

/// Makes the PNG files of a batch. It paints and compresses only the rows of pixels in which a drawing
/// differs from the one before, and a file's bytes do not depend on that one.
package final class PNGSeries {
  /// In pixels. A blur or a smoothed edge reaches a little beyond its bounds.
  private static let margin: Double = 4

  private var last: (drawing: Drawing, picture: BandedPNG)?

  package init() {}

  /// - Parameter encoding: The same for all.
  func file(of drawing: Drawing, encoding: Encoding) throws -> Data {
    let earlier = last.take()
    let (picture, warnings) = try Diagnostics.collecting {
      try earlier.flatMap {
        try update($0.picture, from: $0.drawing, to: drawing, encoding: encoding)
      }
        ?? BandedPNG(encoding.pixels(of: drawing))
    }
    for warning in warnings { Diagnostics.warn(warning) }
    // What painting warns of is said for each row, so it is painted for each.
    if warnings.isEmpty { last = (drawing, picture) }
    return picture.file(dotsPerInch: encoding.dotsPerInch)
  }

  /// Nil if the whole picture must be made anew.
  private func update(_ picture: BandedPNG, from old: Drawing, to new: Drawing, encoding: Encoding)
    throws -> BandedPNG?
  {
    guard old.size == new.size else { return nil }
    let damage = new.damage(since: old)
    if damage.isEmpty { return picture }
    let height = Double(picture.size.height)
    let top = (damage.low.y * encoding.scale - Self.margin).clamped(to: 0...height - 1)
    let bottom = (damage.high.y * encoding.scale + Self.margin).clamped(to: top + 1...height)
    let rows = picture.wholeBands(covering: Int(top)..<Int(bottom))
    guard rows.count < picture.size.height else { return nil }
    let bitmap = try new.rasterized(
      scale: encoding.scale, rows: rows, engine: Engine(dithers: encoding.dithers))
    return try picture.replacingRows(from: rows.lowerBound, with: bitmap)
  }
}
