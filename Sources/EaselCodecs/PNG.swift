internal import CEaselCodecs
import EaselDrawing
import EaselGeometry

/// Writes the Portable Network Graphics format.
package enum PNG {
  static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  /// An 8-bit sRGB file, with an alpha channel only if some pixel needs one.
  package static func encode(_ bitmap: Bitmap, dotsPerInch: Double? = nil) throws(CodecError)
    -> Data
  {
    let channels = bitmap.isOpaque ? 3 : 4
    var file = heading(size: bitmap.size, channels: channels, dotsPerInch: dotsPerInch)
    file.appendChunk("IDAT", try compressedRows(of: bitmap, channels: channels))
    file.appendChunk("IEND", [])
    return file
  }

  static func heading(size: PixelSize, channels: Int, dotsPerInch: Double?) -> Data {
    let colorType: UInt8 = channels == 3 ? 2 : 6
    var file = Data(signature)
    file.appendChunk(
      "IHDR", bigEndian(size.width) + bigEndian(size.height) + [8, colorType, 0, 0, 0])
    file.appendChunk("sRGB", [0])
    if let dotsPerInch {
      let perMetre = bigEndian(Int((dotsPerInch / 0.0254).rounded().clamped(to: 1...2e9)))
      file.appendChunk("pHYs", perMetre + perMetre + [1])
    }
    return file
  }

  static func compressedRows(of bitmap: Bitmap, channels: Int) throws(CodecError) -> [UInt8] {
    let length = (1 + channels * bitmap.width) * bitmap.height
    let capacity = easelCompressBound(length)
    let memory = PooledMemory(byteCount: length + capacity)
    defer { withExtendedLifetime(memory) {} }
    let rows = memory.start.bindMemory(to: UInt8.self, capacity: length + capacity)
    filter(0..<bitmap.height, of: bitmap, channels: channels, into: rows)
    // A higher level saves a tenth of the bytes, for half as much time again or more.
    let count = easelCompress(1, rows, length, rows + length, capacity)
    guard count > 0 else { throw .outOfMemory }
    return Array(UnsafeBufferPointer(start: rows + length, count: count))
  }

  /// The first of the rows is left as it is, so they need none above them.
  static func filter(
    _ rows: Range<Int>, of bitmap: Bitmap, channels: Int, into output: UnsafeMutablePointer<UInt8>
  ) {
    bitmap.withPixels { pixels in
      guard let start = pixels.baseAddress else { return }
      easelFilterRows(
        start + rows.lowerBound * bitmap.stride, bitmap.width, rows.count, bitmap.stride,
        Int32(channels), output)
    }
  }
}

func bigEndian(_ value: Int) -> [UInt8] {
  withUnsafeBytes(of: UInt32(value).bigEndian, Array.init)
}

extension Data {
  mutating func appendChunk(_ type: String, _ contents: [UInt8]) {
    let checksum = easelCRC32(easelCRC32(0, type, type.utf8.count), contents, contents.count)
    append(contentsOf: bigEndian(contents.count))
    append(contentsOf: type.utf8)
    append(contentsOf: contents)
    append(contentsOf: bigEndian(Int(checksum)))
  }
}
