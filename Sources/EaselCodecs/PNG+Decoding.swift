internal import CEaselCodecs
import EaselDrawing
import Foundation

/// The Portable Network Graphics format.
package enum PNG {
  static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  /// Reads a file of any colour type and depth, taking its colours to be sRGB.
  package static func decode(_ data: Data) throws(CodecError) -> Bitmap {
    guard data.starts(with: signature) else { throw .unknownFormat }
    let file: [UInt8] = Array(data)
    var (width, height): (UInt32, UInt32) = (0, 0)
    try check(easelPNGSize(file, file.count, &width, &height))
    let size: PixelSize = try PixelSize(ofFile: width, height)
    return try Bitmap(size) { (pixels, stride) throws(CodecError) in
      guard let start = pixels.baseAddress else { return }
      try check(easelPNGDecode(file, file.count, start, stride))
      for index in pixels.indices { pixels[index] = premultiplied(pixels[index]) }
    }
  }

  private static func check(_ complaint: UnsafePointer<CChar>?) throws(CodecError) {
    if let complaint { throw .damaged(reason: String(cString: complaint)) }
  }

  private static func premultiplied(_ pixel: UInt32) -> UInt32 {
    let alpha: UInt32 = pixel >> 24
    if alpha == 255 { return pixel }
    func channel(_ shift: UInt32) -> UInt32 {
      (((pixel >> shift & 0xFF) * alpha + 127) / 255) << shift
    }
    return channel(0) | channel(8) | channel(16) | alpha << 24
  }
}
