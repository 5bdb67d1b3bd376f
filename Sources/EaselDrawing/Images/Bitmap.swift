import EaselGeometry

/// An unchanging grid of premultiplied 8-bit sRGB pixels.
///
/// A pixel's bytes are red, green, blue and alpha in that order. The storage is padded to whole
/// blocks of 8×8 pixels, so that vector code needs no special case at the edges.
package final class Bitmap: @unchecked Sendable {
  package let size: PixelSize
  /// The number of pixels from the start of one row to the start of the next.
  package let stride: Int
  /// The rows, each ``stride`` pixels long. It owns the storage, so handing it out copies nothing.
  package let data: Data
  private let storage: UnsafeMutableBufferPointer<UInt32>

  /// Makes a transparent bitmap and lets `paint` write to it, which nothing can do afterwards.
  package convenience init<Failure: Error>(
    _ size: PixelSize,
    paint: (_ pixels: UnsafeMutableBufferPointer<UInt32>, _ stride: Int) throws(Failure) -> Void
  ) throws(Failure) {
    try self.init(uninitialized: size) { (pixels, stride) throws(Failure) in
      pixels.initialize(repeating: 0)
      try paint(pixels, stride)
    }
  }

  /// `paint` must write every pixel, padding included.
  package init<Failure: Error>(
    uninitialized size: PixelSize,
    paint: (_ pixels: UnsafeMutableBufferPointer<UInt32>, _ stride: Int) throws(Failure) -> Void
  ) throws(Failure) {
    self.size = size
    stride = (size.width + 7) & ~7
    let count = stride * ((size.height + 7) & ~7)
    let memory = PooledMemory(byteCount: 4 * count)
    storage = UnsafeMutableBufferPointer(
      start: memory.start.bindMemory(to: UInt32.self, capacity: count), count: count)
    data = Data(
      bytesNoCopy: memory.start, count: 4 * stride * size.height,
      deallocator: .custom { _, _ in withExtendedLifetime(memory) {} })
    try paint(storage, stride)
  }

  package var width: Int { size.width }
  package var height: Int { size.height }

  package subscript(x: Int, y: Int) -> UInt32 {
    precondition((0..<width).contains(x) && (0..<height).contains(y), "outside the bitmap")
    return storage[y * stride + x]
  }

  /// Lends all the storage, padding included.
  package func withPixels<Result, Failure: Error>(
    _ body: (UnsafeBufferPointer<UInt32>) throws(Failure) -> Result
  ) throws(Failure) -> Result {
    defer { withExtendedLifetime(self) {} }
    return try body(UnsafeBufferPointer(storage))
  }
}
