import EaselGeometry

extension Bitmap {
  /// The pixels in a rectangle, which is rounded outwards; nil if it holds none.
  package func cropped(to rect: CGRect) -> Bitmap? {
    let box = Box(rect).intersection(
      Box(low: .zero, high: Point(Double(width), Double(height))))
    let left = box.low.x.rounded(.down)
    let top = box.low.y.rounded(.down)
    guard !box.isEmpty,
      let size = try? PixelSize(
        width: box.high.x.rounded(.up) - left, height: box.high.y.rounded(.up) - top,
        greatestSide: .max)
    else { return nil }
    return Bitmap(size) { pixels, stride in
      for y in 0..<size.height {
        for x in 0..<size.width { pixels[y * stride + x] = self[x + Int(left), y + Int(top)] }
      }
    }
  }

  /// The bitmap at a size no larger, where each pixel is the mean of the area that it covers.
  package func shrunk(to size: PixelSize) -> Bitmap {
    let across = Footprint.all(from: width, to: size.width)
    let down = Footprint.all(from: height, to: size.height)
    var row: [Float] = Array(repeating: 0, count: 4 * width)
    return Bitmap(size) { output, outputStride in
      data.withUnsafeBytes { input in
        row.withUnsafeMutableBufferPointer { row in
          for (y, rows) in down.enumerated() {
            row.update(repeating: 0)
            for index in rows.indices {
              let weight = rows.weight(of: index)
              let start = 4 * index * stride
              for offset in 0..<row.count { row[offset] += weight * Float(input[start &+ offset]) }
            }
            for (x, columns) in across.enumerated() {
              var sum = SIMD4<Float>(repeating: 0.5)
              for index in columns.indices {
                sum +=
                  SIMD4(row[4 * index], row[4 * index + 1], row[4 * index + 2], row[4 * index + 3])
                  * columns.weight(of: index)
              }
              func byte(_ value: Float) -> UInt32 { UInt32(min(value, 255)) }
              output[y * outputStride + x] =
                byte(sum.x) | byte(sum.y) << 8 | byte(sum.z) << 16 | byte(sum.w) << 24
            }
          }
        }
      }
    }
  }
}

/// The stretch of old pixels under one new pixel.
private struct Footprint {
  let start: Double
  let end: Double

  static func all(from old: Int, to new: Int) -> [Footprint] {
    (0..<new).map {
      Footprint(start: Double($0 * old) / Double(new), end: Double(($0 + 1) * old) / Double(new))
    }
  }

  var indices: Range<Int> { Int(start)..<Int(end.rounded(.up)) }

  func weight(of index: Int) -> Float {
    Float((min(end, Double(index + 1)) - max(start, Double(index))) / (end - start))
  }
}
