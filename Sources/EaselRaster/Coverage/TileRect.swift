import EaselGeometry

/// The tiles in which a shape is worked out. A tile is 8×8 pixels, and a row of tiles is a strip.
struct TileRect {
  static let tileSide: Int = 8

  /// In tiles from the picture's corner.
  let left: Int
  let top: Int
  let columns: Int
  let strips: Int

  /// The fewest tiles around `box`, which is in pixels and within the picture; nil if it has no area.
  init?(around box: Box) {
    guard box.low.x < box.high.x, box.low.y < box.high.y else { return nil }
    let side = Double(Self.tileSide)
    left = Int(box.low.x / side)
    top = Int(box.low.y / side)
    columns = Int((box.high.x / side).rounded(.up)) - left
    strips = Int((box.high.y / side).rounded(.up)) - top
    guard columns > 0, strips > 0 else { return nil }
  }

  /// In pixels from the picture's corner.
  var origin: Point { Point(Double(left * Self.tileSide), Double(top * Self.tileSide)) }
  var box: Box { Box(low: origin, high: origin + size) }
  var size: Point { Point(Double(columns * Self.tileSide), Double(strips * Self.tileSide)) }
}
