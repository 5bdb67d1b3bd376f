internal import CEaselKernels

extension Coverage {
  /// Replaces this coverage with the product of two others.
  ///
  /// - Complexity: Linear in the size of `shape` and of the part of `clip` beneath it.
  mutating func formIntersection(
    of shape: borrowing Coverage, _ clip: borrowing Coverage, kernels: Kernels
  ) {
    removeAll()
    var position = 0
    for index in 0..<shape.runs.count {
      let run = shape.runs[index]
      position = clip.firstRun(reaching: run, from: position)
      var next = position
      while next < clip.runs.count {
        let other = clip.runs[next]
        guard other.strip == run.strip, other.start < run.end else { break }
        appendOverlap(run, shape.tiles.start, other, clip.tiles.start, kernels: kernels)
        next += 1
      }
    }
  }

  /// The index of the first run from `start` on that is not wholly before `target`.
  private func firstRun(reaching target: EaselRun, from start: Int) -> Int {
    func isBefore(_ index: Int) -> Bool {
      let run = runs[index]
      return run.strip < target.strip || (run.strip == target.strip && run.end <= target.start)
    }
    // The run is usually near, so the step doubles before it halves.
    var low = start
    var step = 1
    while low + step <= runs.count && isBefore(low + step - 1) {
      low += step
      step *= 2
    }
    while step > 1 {
      step /= 2
      if low + step <= runs.count && isBefore(low + step - 1) { low += step }
    }
    return low
  }

  private mutating func appendOverlap(
    _ first: EaselRun, _ firstTiles: UnsafePointer<EaselTile>, _ second: EaselRun,
    _ secondTiles: UnsafePointer<EaselTile>, kernels: Kernels
  ) {
    var overlap = EaselRun(
      strip: first.strip, start: max(first.start, second.start), end: min(first.end, second.end),
      firstTile: -1, rows: 0)
    if first.isFlat && second.isFlat {
      overlap.rows = Self.product(first.rows, second.rows)
      if overlap.rows != 0 { runs.append(overlap) }
      return
    }
    let count = Int(overlap.end - overlap.start)
    tiles.reserve(more: count)
    let product = tiles.start + tiles.count
    withUnsafePointer(to: EaselTile(rows: first.isFlat ? first.rows : second.rows)) { flat in
      kernels.table.multiply(
        product,
        first.isFlat ? flat : firstTiles + Int(first.firstTile + overlap.start - first.start),
        first.isFlat ? 0 : 1,
        second.isFlat ? flat : secondTiles + Int(second.firstTile + overlap.start - second.start),
        second.isFlat ? 0 : 1, count)
    }
    overlap.firstTile = Int32(tiles.count)
    tiles.count += count
    runs.append(overlap)
  }

  /// Multiplies byte by byte, with 255 standing for one.
  private static func product(_ first: UInt64, _ second: UInt64) -> UInt64 {
    if first == .max || second == .max { return first & second }
    var result: UInt64 = 0
    for shift in stride(from: 0, to: 64, by: 8) {
      let product: UInt64 = (first >> shift & 0xFF) * (second >> shift & 0xFF)
      result |= ((product + 127) / 255) << shift
    }
    return result
  }
}

extension EaselRun {
  fileprivate var isFlat: Bool { firstTile < 0 }
}

extension EaselTile {
  /// The tile of a flat run.
  fileprivate init(rows: UInt64) {
    func row(_ index: UInt64) -> UInt64 { (rows >> (8 * index) & 0xFF) &* 0x0101_0101_0101_0101 }
    self.init(rows: (row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7)))
  }
}
