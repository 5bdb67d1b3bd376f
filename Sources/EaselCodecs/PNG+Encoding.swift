internal import CEaselCodecs
import EaselDrawing
import Foundation

extension PNG {
  /// An 8-bit sRGB file, with an alpha channel only if some pixel needs one.
  package static func encode(_ bitmap: Bitmap) throws(CodecError) -> Data {
    let channels: Int = isOpaque(bitmap) ? 3 : 4
    let rows: [UInt8] = filteredRows(of: bitmap, channels: channels)
    let capacity: Int = easelCompressBound(rows.count)
    let compressed: [UInt8] = Array(unsafeUninitializedCapacity: capacity) { buffer, count in
      count = buffer.baseAddress.map { easelCompress(1, rows, rows.count, $0, capacity) } ?? 0
    }
    guard !compressed.isEmpty else { throw .outOfMemory }

    let colorType: UInt8 = channels == 3 ? 2 : 6
    var file: Data = Data(signature)
    file.appendChunk(
      "IHDR", bigEndian(bitmap.width) + bigEndian(bitmap.height) + [8, colorType, 0, 0, 0])
    file.appendChunk("sRGB", [0])
    file.appendChunk("IDAT", compressed)
    file.appendChunk("IEND", [])
    return file
  }

  private static func isOpaque(_ bitmap: Bitmap) -> Bool {
    bitmap.withPixels { pixels in
      (0..<bitmap.height).allSatisfy { y in
        pixels[(y * bitmap.stride)...].prefix(bitmap.width).reduce(UInt32.max, &) >> 24 == 255
      }
    }
  }

  /// Every row under the Up filter: each byte less the one above it. Flat colour, gradients and
  /// photos all come out small that way, and it costs far less than trying each filter.
  private static func filteredRows(of bitmap: Bitmap, channels: Int) -> [UInt8] {
    let rowLength: Int = 1 + channels * bitmap.width
    var above: [UInt32] = Array(repeating: 0, count: bitmap.width)
    // A pixel is always stored as four bytes, so the last needs one to spare.
    return Array(unsafeUninitializedCapacity: rowLength * bitmap.height + 1) { output, count in
      let bytes: UnsafeMutableRawBufferPointer = UnsafeMutableRawBufferPointer(output)
      bitmap.withPixels { pixels in
        for y in 0..<bitmap.height {
          bytes[y * rowLength] = 2
          var offset: Int = y * rowLength + 1
          for x in 0..<bitmap.width {
            let pixel: UInt32 = straight(pixels[y &* bitmap.stride &+ x])
            bytes.storeBytes(
              of: bytewiseDifference(pixel, above[x]), toByteOffset: offset, as: UInt32.self)
            above[x] = pixel
            offset &+= channels
          }
        }
      }
      count = rowLength * bitmap.height
    }
  }

  /// Subtracts each byte on its own: the top bits are set aside so that no borrow can cross.
  private static func bytewiseDifference(_ a: UInt32, _ b: UInt32) -> UInt32 {
    let top: UInt32 = 0x8080_8080
    return ((a | top) &- (b & ~top)) ^ ((a ^ ~b) & top)
  }

  private static func straight(_ pixel: UInt32) -> UInt32 {
    let alpha: UInt32 = pixel >> 24
    if alpha == 255 || alpha == 0 { return pixel }
    func channel(_ shift: UInt32) -> UInt32 {
      min(255, ((pixel >> shift & 0xFF) * 255 + alpha / 2) / alpha) << shift
    }
    return channel(0) | channel(8) | channel(16) | alpha << 24
  }
}

private func bigEndian(_ value: some BinaryInteger) -> [UInt8] {
  withUnsafeBytes(of: UInt32(value).bigEndian, Array.init)
}

extension Data {
  fileprivate mutating func appendChunk(_ type: String, _ contents: [UInt8]) {
    let checked: [UInt8] = Array(type.utf8) + contents
    append(contentsOf: bigEndian(contents.count))
    append(contentsOf: checked)
    append(contentsOf: bigEndian(easelCRC32(checked, checked.count)))
  }
}
