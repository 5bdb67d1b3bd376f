import EaselDrawing
import Foundation

extension DecodedImage {
  /// Reads a file, whose format is known by its first bytes.
  package convenience init(file data: Data) throws(CodecError) {
    self.init(
      try data.starts(with: JPEG.signature) ? JPEG.decode(data) : PNG.decode(data),
      originalData: data)
  }
}

extension PixelSize {
  /// The size that a file's header gives, if it is within the limits for reading.
  init(ofFile width: UInt32, _ height: UInt32) throws(CodecError) {
    do {
      try self.init(width: Double(width), height: Double(height), greatestSide: 1_000_000)
    } catch { throw .size(error) }
  }
}
