// A pixel's bytes are red, green, blue and alpha, from the lowest.
extension UInt32 {
  /// The pixel with all four channels multiplied by `amount` / 255.
  @inlinable package func faded(to amount: UInt32) -> UInt32 {
    func pair(_ bytes: UInt32) -> UInt32 {
      let product: UInt32 = (bytes & 0x00FF_00FF) &* amount &+ 0x0080_0080
      return (product &+ (product >> 8 & 0x00FF_00FF)) >> 8 & 0x00FF_00FF
    }
    return pair(self) | pair(self >> 8) << 8
  }

  @inlinable package var premultiplied: UInt32 { (self | 0xFF00_0000).faded(to: self >> 24) }

  /// Undoes ``premultiplied``.
  @inlinable package var straight: UInt32 {
    let alpha: UInt32 = self >> 24
    if alpha == 255 || alpha == 0 { return self }
    func channel(_ shift: UInt32) -> UInt32 {
      Swift.min(255, ((self >> shift & 0xFF) * 255 + alpha / 2) / alpha) << shift
    }
    return channel(0) | channel(8) | channel(16) | alpha << 24
  }
}

extension Bitmap {
  package var isOpaque: Bool { isOpaque(in: 0..<height) }

  package func isOpaque(in rows: Range<Int>) -> Bool {
    withPixels { pixels in
      rows.allSatisfy { y in
        var common = UInt32.max
        for index in y * stride..<y * stride + width { common &= pixels[index] }
        return common >> 24 == 255
      }
    }
  }
}
