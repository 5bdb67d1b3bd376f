internal import CEaselCodecs
import EaselDrawing
import EaselGeometry

/// Writes a WebP animation that loops, a frame at a time.
package struct AnimatedWebP: ~Copyable {
  private let encoder: OpaquePointer
  private let quality: Int32

  /// A quality of 1 is lossless.
  package init(size: PixelSize, quality: Double) throws(CodecError) {
    guard max(size.width, size.height) <= 16_383 else {
      throw .size(
        .tooLarge(width: Double(size.width), height: Double(size.height), greatestSide: 16_383))
    }
    guard let encoder = easelBeginWebPAnimation(Int32(size.width), Int32(size.height)) else {
      throw .outOfMemory
    }
    self.encoder = encoder
    self.quality = Bitmap.percent(quality)
  }

  deinit { easelFreeWebPAnimation(encoder) }

  package func add(_ frame: Bitmap, at seconds: Double) throws(CodecError) {
    let straight = frame.withPixels { $0.map(\.straight) }
    guard
      easelAddWebPFrame(
        encoder, straight, Int32(frame.width), Int32(frame.height), frame.stride, quality,
        Self.stamp(seconds))
    else { throw .outOfMemory }
  }

  package func file(endingAt seconds: Double) throws(CodecError) -> Data {
    guard let file = Data(taking: easelFinishWebPAnimation(encoder, Self.stamp(seconds))) else {
      throw .outOfMemory
    }
    return file
  }

  private static func stamp(_ seconds: Double) -> Int32 {
    Int32((1000 * seconds).rounded().clamped(to: 0...2e9))
  }
}
