import EaselCodecs
import EaselDrawing
import Foundation

extension Bitmap {
  package static func read(_ file: Data) throws -> Bitmap {
    let photo = try Photo(file: file)
    return try photo.decode(atLeast: CGSize(width: photo.width, height: photo.height)).pixels
  }

  /// Red, green, blue and alpha.
  package func channels(_ x: Int, _ y: Int) -> [Int] {
    (0..<4).map { Int(self[x, y] >> (8 * $0) & 0xFF) }
  }

  package var allPixels: [UInt32] { (0..<height).flatMap { y in (0..<width).map { self[$0, y] } } }

  package var alphas: [Int] { allPixels.map { Int($0 >> 24) } }

  package static func of(width: Int, height: Int, pixel: (Int, Int) -> UInt32) -> Bitmap {
    Bitmap(try! PixelSize(width: Double(width), height: Double(height), greatestSide: 32_768)) {
      pixels, stride in
      for y in 0..<height { for x in 0..<width { pixels[y * stride + x] = pixel(x, y) } }
    }
  }
}

/// The largest difference between matching numbers.
package func worstDifference(_ a: [Int], _ b: [Int]) -> Int {
  a.count == b.count ? zip(a, b).map { abs($0 - $1) }.max() ?? 0 : .max
}
