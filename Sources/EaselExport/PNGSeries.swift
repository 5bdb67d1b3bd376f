import EaselCodecs
import EaselDrawing
import EaselRaster
import EaselUI

/// Makes the PNG files of a batch. It paints and compresses only the rows of pixels in which a drawing
/// differs from the one before, and a file's bytes do not depend on that one.
package final class PNGSeries {
  /// In pixels. A blur or a smoothed edge reaches a little beyond its bounds.
  private static let margin: Double = 4

  private let encoding: Encoding
  private var last: (drawing: Drawing, picture: BandedPNG)?

  package init(_ encoding: Encoding) { self.encoding = encoding }

  /// In any other format than PNG, it is made afresh.
  package func file(of drawing: Drawing) throws(ExportError) -> Data {
    guard encoding.format == .png else { return try encoding.file(of: [drawing]) }
    do {
      let page = try encoding.placed(drawing)
      let (picture, warnings) = try Diagnostics.collecting { try self.picture(of: page) }
      for warning in warnings { Diagnostics.warn(warning) }
      // A picture with warnings is not reused, so that each row reports them.
      last = warnings.isEmpty ? (page, picture) : nil
      return picture.file(dotsPerInch: encoding.dotsPerInch)
    } catch {
      throw ExportError(encoding: error)
    }
  }

  private func picture(of drawing: Drawing) throws -> BandedPNG {
    if let last, let updated = try update(last.picture, from: last.drawing, to: drawing) {
      return updated
    }
    return try BandedPNG(encoding.pixels(of: drawing))
  }

  /// Nil if the whole picture must be made anew.
  private func update(_ picture: BandedPNG, from old: Drawing, to new: Drawing)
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
