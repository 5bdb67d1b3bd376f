import EaselDrawing
import EaselGeometry

/// Writes an animated PNG that loops, a frame at a time. A viewer that knows no animation shows the first.
package struct AnimatedPNG {
  private var contents: Data
  private let rate: Int
  private var sequence: Int = 0

  /// - Parameter rate: Frames a second.
  package init(size: PixelSize, frames: Int, rate: Int) {
    contents = PNG.heading(size: size, channels: 4)
    self.rate = rate
    contents.appendChunk("acTL", bigEndian(frames) + bigEndian(0))
  }

  /// Adds a frame that is the last with `part` in place of the pixels from (x, y). The first is whole.
  package mutating func add(_ part: Bitmap, x: Int, y: Int) throws(CodecError) {
    let place = [sequence, part.width, part.height, x, y].flatMap(bigEndian)
    contents.appendChunk("fcTL", place + [0, 1] + bigEndian(rate).suffix(2) + [0, 0])
    let pixels = try PNG.compressedRows(of: part, channels: 4)
    if sequence == 0 {
      contents.appendChunk("IDAT", pixels)
    } else {
      sequence += 1
      contents.appendChunk("fdAT", bigEndian(sequence) + pixels)
    }
    sequence += 1
  }

  package var file: Data {
    var whole = contents
    whole.appendChunk("IEND", [])
    return whole
  }
}
