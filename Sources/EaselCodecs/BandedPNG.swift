internal import CEaselCodecs
import EaselDrawing
import Foundation

/// A PNG picture in bands of rows that are compressed one by one, so that some can be replaced.
///
/// Its file depends only on its pixels, whatever it held before.
package struct BandedPNG {
  private struct Band {
    let blocks: [UInt8]
    /// Of the filtered rows.
    let checksum: UInt32
    let filteredLength: Int
    let isOpaque: Bool
  }

  /// In pixels. Smaller bands make a larger file, since no band refers to another.
  private static let leastBandArea: Int = 36_000

  package let size: PixelSize
  private let channels: Int
  private let bandHeight: Int
  private var bands: [Band] = []

  package init(_ bitmap: Bitmap) throws(CodecError) {
    size = bitmap.size
    channels = bitmap.isOpaque ? 3 : 4
    // The rasteriser paints strips of 8 rows.
    bandHeight = 8 * (Self.leastBandArea / (8 * size.width) + 1)
    bands = try compressBands(of: bitmap)
  }

  /// The rows of all the bands that `rows` reach. They start at a multiple of 8.
  package func wholeBands(covering rows: Range<Int>) -> Range<Int> {
    let top = rows.lowerBound / bandHeight * bandHeight
    let bottom = (rows.upperBound + bandHeight - 1) / bandHeight * bandHeight
    return top..<min(bottom, size.height)
  }

  /// The picture with `bitmap` in place of whole bands. Nil if it thereby gains or loses its alpha channel.
  package func replacingRows(from top: Int, with bitmap: Bitmap) throws(CodecError) -> BandedPNG? {
    let new = try compressBands(of: bitmap)
    var result = self
    result.bands.replaceSubrange(top / bandHeight..<top / bandHeight + new.count, with: new)
    return result.bands.allSatisfy(\.isOpaque) == (channels == 3) ? result : nil
  }

  package func file(dotsPerInch: Double?) -> Data {
    let zlibHeader: [UInt8] = [0x78, 0x01]
    let emptyLastBlock: [UInt8] = [1, 0, 0, 0xFF, 0xFF]
    let checksum = bands.reduce(1) { easelJoinAdler32($0, $1.checksum, $1.filteredLength) }
    var stream = zlibHeader
    for band in bands { stream += band.blocks }
    stream += emptyLastBlock + bigEndian(Int(checksum))
    var file = PNG.heading(size: size, channels: channels, dotsPerInch: dotsPerInch)
    file.appendChunk("IDAT", stream)
    file.appendChunk("IEND", [])
    return file
  }

  private func compressBands(of bitmap: Bitmap) throws(CodecError) -> [Band] {
    let rowLength = 1 + channels * bitmap.width
    let capacity = easelCompressBound(rowLength * bandHeight)
    let memory = PooledMemory(byteCount: rowLength * bandHeight + capacity)
    defer { withExtendedLifetime(memory) {} }
    let output = memory.start.assumingMemoryBound(to: UInt8.self)
    let filtered = output + capacity
    return try stride(from: 0, to: bitmap.height, by: bandHeight).map { (top) throws(CodecError) in
      let rows = top..<min(top + bandHeight, bitmap.height)
      let length = rowLength * rows.count
      PNG.filter(rows, of: bitmap, channels: channels, into: filtered)
      let count = easelCompressPart(filtered, length, output, capacity)
      guard count > 0 else { throw .outOfMemory }
      return Band(
        blocks: Array(UnsafeBufferPointer(start: output, count: count)),
        checksum: easelAdler32(filtered, length), filteredLength: length,
        isOpaque: bitmap.isOpaque(in: rows))
    }
  }
}
