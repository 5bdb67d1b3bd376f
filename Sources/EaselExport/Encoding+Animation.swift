import EaselCodecs
import EaselDrawing
import EaselRaster

extension Encoding {
  /// An animated PNG or WebP file. Every frame has the size of the first.
  ///
  /// - Parameters:
  ///   - rate: Frames a second.
  ///   - frame: Gives the drawing for so many seconds after the start.
  package func animation(frames count: Int, rate: Int, frame: (Double) throws -> Drawing) throws
    -> Data
  {
    var last = try frame(0)
    let first = try last.rasterized(scale: scale)
    func next(_ index: Int) throws -> Drawing {
      Drawing(size: last.size, commands: try frame(Double(index) / Double(rate)).commands)
    }
    guard format == .png else {
      let file: AnimatedWebP = try AnimatedWebP(size: first.size, quality: quality)
      try file.add(first, at: 0)
      for index in 1..<max(count, 1) {
        try file.add(next(index).rasterized(scale: scale), at: Double(index) / Double(rate))
      }
      return try file.file(endingAt: Double(count) / Double(rate))
    }
    var file = AnimatedPNG(size: first.size, frames: count, rate: rate)
    try file.add(first, x: 0, y: 0)
    for index in 1..<max(count, 1) {
      let drawing = try next(index)
      if let patch = try drawing.patch(since: last, scale: scale) {
        try file.add(patch.bitmap, x: patch.x, y: patch.y)
      } else {
        // A frame cannot be empty, so it repeats one pixel.
        let corner = Drawing(
          size: CGSize(width: 1 / scale, height: 1 / scale), commands: drawing.commands)
        try file.add(corner.rasterized(scale: scale), x: 0, y: 0)
      }
      last = drawing
    }
    return file.file
  }
}
