internal import CEaselClipper

/// Closed polygons with whole-number corners, as Clipper takes them.
struct Rings {
  var points: [EaselGridPoint] = []
  /// For each ring, the index after its last point.
  var ends: [Int] = []

  /// The rings of the result; nil if Clipper failed.
  func combined(_ operation: EaselBoolean, _ other: Rings, evenOdd: Bool) -> [[EaselGridPoint]]? {
    var result: [[EaselGridPoint]] = []
    let receive: EaselRingReceiver = { context, points, count in
      context.assumingMemoryBound(to: [[EaselGridPoint]].self).pointee
        .append(Array(UnsafeBufferPointer(start: points, count: count)))
    }
    let succeeded = withUnsafeMutablePointer(to: &result) { result in
      lend { first in
        other.lend { second in easelCombine(operation, first, second, evenOdd, receive, result) }
      }
    }
    return succeeded ? result : nil
  }

  private func lend(_ body: (EaselRings) -> Bool) -> Bool {
    points.withUnsafeBufferPointer { points in
      ends.withUnsafeBufferPointer { ends in
        body(EaselRings(points: points.baseAddress, ends: ends.baseAddress, ringCount: ends.count))
      }
    }
  }
}
