internal import CEaselCodecs
import EaselDrawing
import Foundation

enum JPEG {
  static let signature: [UInt8] = [0xFF, 0xD8, 0xFF]

  /// Reads the pixels as they are stored, taking their colours to be sRGB.
  static func decode(_ data: Data) throws(CodecError) -> Bitmap {
    let file: [UInt8] = Array(data)
    var (width, height): (UInt32, UInt32) = (0, 0)
    func read(into pixels: UnsafeMutablePointer<UInt32>?, stride: Int) throws(CodecError) {
      var message: [CChar] = Array(repeating: 0, count: Int(easelMessageCapacity))
      guard !easelJPEGDecode(file, file.count, &width, &height, pixels, stride, &message) else {
        return
      }
      throw .damaged(
        reason: String(
          decoding: message.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self))
    }
    try read(into: nil, stride: 0)
    return try Bitmap(PixelSize(ofFile: width, height)) { (pixels, stride) throws(CodecError) in
      try read(into: pixels.baseAddress, stride: stride)
    }
  }
}
