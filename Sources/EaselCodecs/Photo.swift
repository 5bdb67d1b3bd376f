import EaselDrawing
import EaselGeometry
import Synchronization

/// A picture from a file, upright and in sRGB. A JPEG is decoded only when it is drawn, and no
/// larger than it is drawn.
package final class Photo: ImageSource {
  package let width: Int
  package let height: Int
  package let format: PhotoFormat
  private let file: Data
  private let segments: JPEGSegments?
  private let orientation: Orientation
  private let decoded: Mutex<DecodedImage?>

  /// The format is known by the file's first bytes.
  package init(file: Data) throws(CodecError) {
    self.file = Data(file)
    format = try PhotoFormat(of: file)
    let size: PixelSize
    if format == .jpeg {
      let stored = try format.size(of: file)
      segments = try JPEGSegments(file)
      orientation = segments?.exif.map(Orientation.init(exif:)) ?? .upright
      size = orientation.swapsSides ? stored.transposed : stored
      decoded = Mutex(nil)
    } else {
      let (stored, found) = try format.decode(file)
      let upright = found.apply(to: stored)
      segments = nil
      orientation = found
      size = upright.size
      decoded = Mutex(DecodedImage(upright))
    }
    width = size.width
    height = size.height
  }

  package var originalData: Data? {
    guard let segments, segments.hasPlainColors, orientation == .upright else { return nil }
    return segments.essentials.reduce(into: Data()) { $0.append(file[$1]) }
  }

  /// Does now the decoding that drawing at `size` needs, so that damage is an error.
  @discardableResult
  package func decode(atLeast size: CGSize) throws(CodecError) -> DecodedImage {
    let share = max(size.width.native / Double(width), size.height.native / Double(height))
    let eighths = Int((8 * share).rounded(.up).clamped(to: 1...8))
    return try decoded.withLock { (decoded) throws(CodecError) in
      if let decoded, 8 * decoded.width >= eighths * width, 8 * decoded.height >= eighths * height {
        return decoded
      }
      let image = DecodedImage(
        orientation.apply(to: try format.decode(file, eighths: eighths).bitmap))
      decoded = image
      return image
    }
  }

  package func bitmap(atLeast size: CGSize) -> Bitmap {
    do { return try decode(atLeast: size).bitmap(atLeast: size) } catch {
      Diagnostics.warn("a photo is left out: \(error)")
      return Bitmap(.onePixel) { _, _ in }
    }
  }
}
