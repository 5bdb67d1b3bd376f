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
    let across = Footprints(from: width, to: size.width)
    let down = Footprints(from: height, to: size.height)
    // For one new row: the sums down each old column, and then those for each new pixel.
    let memory = UnsafeMutableBufferPointer<SIMD4<Float>>.allocate(capacity: width + size.width)
    defer { memory.deallocate() }
    let columns = UnsafeMutableBufferPointer(rebasing: memory[..<width])
    let sums = UnsafeMutableBufferPointer(rebasing: memory[width...])
    return Bitmap(size) { output, outputStride in
      for y in 0..<size.height {
        columns.initialize(repeating: .zero)
        for part in down.parts(under: y) { add(row: part.old, weight: part.weight, to: columns) }
        across.gather(columns, into: sums)
        Self.round(sums, into: UnsafeMutableBufferPointer(rebasing: output[(y * outputStride)...]))
      }
    }
  }

  private func add(row: Int, weight: Float, to sums: UnsafeMutableBufferPointer<SIMD4<Float>>) {
    withPixels { pixels in
      let bytes = UnsafeRawBufferPointer(UnsafeBufferPointer(rebasing: pixels[(row * stride)...]))
      sums.withMemoryRebound(to: Float.self) { channels in
        for index in channels.indices { channels[index] += weight * Float(bytes[index]) }
      }
    }
  }

  private static func round(
    _ sums: UnsafeMutableBufferPointer<SIMD4<Float>>,
    into pixels: UnsafeMutableBufferPointer<UInt32>
  ) {
    let bytes = UnsafeMutableRawBufferPointer(pixels)
    sums.withMemoryRebound(to: Float.self) { channels in
      for index in channels.indices {
        // Adding 2²³ rounds a float to a whole number, which its low bits then hold.
        bytes[index] = UInt8(truncatingIfNeeded: (min(channels[index], 255) + 0x1p23).bitPattern)
      }
    }
  }
}

/// The old pixels under each new pixel along one axis, and their shares of it.
private struct Footprints {
  typealias Part = (old: Int, weight: Float)

  private var parts: [Part] = []
  /// Where the parts of each new pixel start, and where the last end.
  private var starts: [Int] = [0]

  init(from oldCount: Int, to newCount: Int) {
    for new in 0..<newCount {
      let start = Double(new * oldCount) / Double(newCount)
      let end = Double((new + 1) * oldCount) / Double(newCount)
      for old in Int(start)..<Int(end.rounded(.up)) {
        let overlap = min(end, Double(old + 1)) - max(start, Double(old))
        parts.append((old, Float(overlap / (end - start))))
      }
      starts.append(parts.count)
    }
  }

  func parts(under new: Int) -> ArraySlice<Part> { parts[starts[new]..<starts[new + 1]] }

  /// Sets each new pixel to the weighted sum of the old ones under it.
  func gather(
    _ old: UnsafeMutableBufferPointer<SIMD4<Float>>,
    into new: UnsafeMutableBufferPointer<SIMD4<Float>>
  ) {
    parts.withUnsafeBufferPointer { parts in
      var next = 0
      for index in new.indices {
        // The bias takes an exact half upwards.
        var sum = SIMD4<Float>(repeating: 0x1p-12)
        let end = starts[index + 1]
        while next < end {
          sum += old[parts[next].old] * parts[next].weight
          next += 1
        }
        new[index] = sum
      }
    }
  }
}
