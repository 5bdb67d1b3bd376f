internal import CEaselCodecs
import EaselDrawing
import EaselGeometry

// A quality is from 0 to 1.
extension Bitmap {
  /// What is transparent comes out white.
  package func jpeg(quality: Double, dotsPerInch: Double? = nil) throws(CodecError) -> Data {
    let flat = withPixels { $0.map { $0 &+ UInt32.max.faded(to: 255 - $0 >> 24) } }
    let density = Int32((dotsPerInch ?? 0).rounded().clamped(to: 0...65_535))
    guard
      let file = Data(
        taking: easelEncodeJPEG(
          flat, Int32(width), Int32(height), stride, Self.percent(quality), density))
    else { throw .outOfMemory }
    return file
  }

  /// A quality of 1 is lossless.
  package func webp(quality: Double) throws(CodecError) -> Data {
    guard max(width, height) <= 16_383 else {
      throw .size(.tooLarge(width: Double(width), height: Double(height), greatestSide: 16_383))
    }
    let straight = withPixels { $0.map(\.straight) }
    guard
      let file = Data(
        taking: easelEncodeWebP(
          straight, Int32(width), Int32(height), stride, Self.percent(quality)))
    else { throw .outOfMemory }
    return file
  }

  static func percent(_ quality: Double) -> Int32 {
    Int32((100 * quality).rounded().clamped(to: 1...100))
  }
}
