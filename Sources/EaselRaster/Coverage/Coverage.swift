internal import CEaselKernels

/// How much of each pixel an area covers, stored in proportion to the length of its boundary.
///
/// It is a list of runs in reading order. Along the boundary a run has a tile of bytes for each 8×8
/// pixels; a flat run between has one byte for each of its 8 rows. Uncovered tiles have no run.
struct Coverage: ~Copyable {
  var runs: ScratchBuffer<EaselRun> = ScratchBuffer()
  var tiles: ScratchBuffer<EaselTile> = ScratchBuffer()

  /// For kernels to read, until the coverage next changes.
  var contents: EaselCoverage {
    EaselCoverage(
      runs: runs.start, tiles: tiles.start, runCount: runs.count, tileCount: tiles.count)
  }

  mutating func removeAll() {
    runs.count = 0
    tiles.count = 0
  }

  /// Makes room, and lets a kernel append.
  mutating func append(
    atMostTiles tileCount: Int, runs runCount: Int,
    by kernel: (UnsafeMutablePointer<EaselCoverage>) -> Void
  ) {
    tiles.reserve(more: tileCount)
    runs.reserve(more: runCount)
    var contents = contents
    kernel(&contents)
    runs.count = contents.runCount
    tiles.count = contents.tileCount
  }
}
