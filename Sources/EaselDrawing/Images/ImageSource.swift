import EaselGeometry

/// A picture that a drawing can show. Two are the same picture when they are the same object.
///
/// A drawing holds sources in place of pixels, so that an output can ask for no more pixels than it
/// shows, or embed the original file once.
package protocol ImageSource: AnyObject, Sendable {
  /// The full size, in pixels.
  var width: Int { get }
  var height: Int { get }

  /// The file that the picture was read from, if any.
  var originalData: Data? { get }

  /// The whole picture, at the given size or larger, and at most at full size.
  func bitmap(atLeast size: CGSize) -> Bitmap
}

/// An image whose pixels are all in memory.
package final class DecodedImage: ImageSource {
  package let pixels: Bitmap
  package let originalData: Data?

  package init(_ pixels: Bitmap, originalData: Data? = nil) {
    (self.pixels, self.originalData) = (pixels, originalData)
  }

  package var width: Int { pixels.width }
  package var height: Int { pixels.height }
  package func bitmap(atLeast size: CGSize) -> Bitmap { pixels }
}
