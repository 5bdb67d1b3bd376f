import EaselDrawing
import EaselGeometry

/// A Gaussian blur whose cost does not depend on its width.
///
/// A wide blur is done on a coarser grid, so it is never more than a few cells wide. There, three
/// passes of a box stand for the Gaussian. The boxes have fractional ends, which gives them exactly
/// its variance (Gwosdek and others, "Theoretical Foundations of Gaussian Convolution by Extended
/// Box Filtering").
struct Blur {
  /// The side of a cell, in pixels.
  private let cell: Int
  /// The box takes the cells this far each way in full, and the next at ``edgeWeight``.
  private let radius: Int
  private let edgeWeight: Float

  init(sigma: Double) {
    let sigma: Double = sigma.clamped(to: 0...1e6)
    cell = max(1, Int(sigma / 4))
    // Averaging into cells and mixing back out of them blur a little by themselves.
    let variance: Double = (pow(sigma / Double(cell), 2) - (cell > 1 ? 0.25 : 0)) / 3
    let whole: Double = (((12 * variance + 1).squareRoot() - 1) / 2).rounded(.down)
    radius = Int(whole)
    edgeWeight = Float(
      (2 * whole + 1) * (whole * (whole + 1) - 3 * variance)
        / (6 * (variance - (whole + 1) * (whole + 1))))
  }

  /// One channel of a bitmap that has no padding, blurred and then moved. Outside it lies nothing.
  func apply(to bitmap: Bitmap, channel: Int, offset: Point = .zero) -> [UInt8] {
    let margin: Int = 3 * (radius + 1) + 1
    var plane: Plane = Plane(
      width: (bitmap.width - 1) / cell + 1 + 2 * margin,
      height: (bitmap.height - 1) / cell + 1 + 2 * margin)
    let columns: [Int] = (0..<bitmap.width).map { $0 / cell + margin }
    let weight: Float = 1 / Float(cell) / Float(cell)
    bitmap.data.withUnsafeBytes { bytes in
      for y in 0..<bitmap.height {
        let (input, output): (Int, Int) = (
          4 * y * bitmap.stride + channel, (y / cell + margin) * plane.width
        )
        for x in columns.indices {
          plane.values[output &+ columns[x]] += weight * Float(bytes[input &+ 4 &* x])
        }
      }
    }
    for _ in 0..<2 { plane = boxed(boxed(boxed(plane))).transposed }

    func taps(count: Int, shift: Double, cells: Int) -> [(index: Int, share: Float)] {
      (0..<count).map { pixel in
        let position: Double = ((Double(pixel) + 0.5 - shift) / Double(cell) - 0.5 + Double(margin))
          .clamped(to: 0...Double(cells - 1))
        let index: Int = min(Int(position), cells - 2)
        return (index, Float(position - Double(index)))
      }
    }
    let across: [(index: Int, share: Float)] = taps(
      count: bitmap.width, shift: offset.x, cells: plane.width)
    var result: [UInt8] = Array(repeating: 0, count: bitmap.width * bitmap.height)
    var row: [Float] = Array(repeating: 0, count: plane.width)
    for (y, tap) in taps(count: bitmap.height, shift: offset.y, cells: plane.height).enumerated() {
      let start: Int = tap.index * plane.width
      for x in row.indices {
        row[x] =
          plane.values[start + x] * (1 - tap.share) + plane.values[start + plane.width + x]
          * tap.share
      }
      for (x, tap) in across.enumerated() {
        let value: Float = row[tap.index] * (1 - tap.share) + row[tap.index + 1] * tap.share
        result[y * bitmap.width + x] = UInt8((value + 0.5).clamped(to: 0...255))
      }
    }
    return result
  }

  /// One pass down the columns, all of them at once.
  private func boxed(_ plane: Plane) -> Plane {
    var result: Plane = Plane(width: plane.width, height: plane.height)
    var sums: [Float] = Array(repeating: 0, count: plane.width)
    let scale: Float = 1 / (Float(2 * radius + 1) + 2 * edgeWeight)
    /// The first and last rows are margin that no pass has reached, so they can stand for all beyond.
    func row(_ y: Int) -> Int { min(max(y, 0), plane.height - 1) * plane.width }
    for y in -radius..<plane.height {
      let (entering, leaving, ahead, own): (Int, Int, Int, Int) = (
        row(y + radius), row(y - radius - 1), row(y + radius + 1), row(y)
      )
      for x in sums.indices {
        sums[x] += plane.values[entering &+ x] - plane.values[leaving &+ x]
        result.values[own &+ x] =
          (sums[x] + edgeWeight * (plane.values[leaving &+ x] + plane.values[ahead &+ x])) * scale
      }
    }
    return result
  }
}

private struct Plane {
  let width: Int
  let height: Int
  var values: [Float]

  init(width: Int, height: Int) {
    (self.width, self.height, values) = (width, height, Array(repeating: 0, count: width * height))
  }

  var transposed: Plane {
    var result: Plane = Plane(width: height, height: width)
    // Sixteen rows at a time fill whole cache lines of the result.
    for top in stride(from: 0, to: height, by: 16) {
      for x in 0..<width {
        for y in top..<min(top + 16, height) {
          result.values[x &* height &+ y] = values[y &* width &+ x]
        }
      }
    }
    return result
  }
}
