import EaselGeometry

/// The size of a bitmap, known to be within Easel's limits.
package struct PixelSize: Equatable, Sendable {
  package let width: Int
  package let height: Int

  package static let greatestArea: Double = 256_000_000

  package static let onePixel: PixelSize = PixelSize(checkedWidth: 1, height: 1)

  private init(checkedWidth: Int, height: Int) {
    width = checkedWidth
    self.height = height
  }

  package var transposed: PixelSize { PixelSize(checkedWidth: height, height: width) }

  /// The pixels that cover `size` points. A side may be 32,768 pixels long.
  package init(covering size: CGSize, scale: CGFloat) throws(PixelSizeError) {
    // The allowance keeps a product such as 0.1 × 30 from gaining a pixel by rounding.
    func pixels(_ points: CGFloat) -> Double { ((points * scale).native - 1e-6).rounded(.up) }
    try self.init(width: pixels(size.width), height: pixels(size.height), greatestSide: 32_768)
    guard scale > 0 else { throw .empty }
  }

  package init(width: Double, height: Double, greatestSide: Int) throws(PixelSizeError) {
    guard width >= 1, height >= 1 else { throw .empty }
    guard max(width, height) <= Double(greatestSide), width * height <= Self.greatestArea else {
      throw .tooLarge(width: width, height: height, greatestSide: greatestSide)
    }
    self.width = Int(width)
    self.height = Int(height)
  }
}

package enum PixelSizeError: Error, Equatable, CustomStringConvertible {
  case empty
  case tooLarge(width: Double, height: Double, greatestSide: Int)

  package var description: String {
    switch self {
    case .empty: "the picture has no area; give it a width and a height above zero"
    case .tooLarge(let width, let height, let side):
      String(format: "the picture is %.10g×%.10g pixels, ", width, height)
        + "past the limit of \(side) pixels a side and 256 megapixels"
    }
  }
}
