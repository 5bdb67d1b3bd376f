internal import CEaselKernels
import EaselDrawing
import EaselGeometry
import Synchronization

/// A bitmap in the making, and how to share the work on it among threads.
///
/// Each thread takes a band of strips, and runs every command that reaches it. An outline is cut
/// to the same window and the same edges whatever the band, so any number of threads gives the same bytes.
struct Target: @unchecked Sendable {
  let surface: Surface
  let size: PixelSize
  let toPixels: CGAffineTransform

  /// Below this many pixels, starting threads costs more than it saves.
  private static let leastSharedArea: Int = 300_000

  /// About as many pixels as stay in a core's share of the cache.
  private static let cachedArea: Int = 1_500_000

  var strips: Range<Int> { 0..<(size.height + TileRect.tileSide - 1) / TileRect.tileSide }
  var box: Box { Box(low: .zero, high: Point(Double(size.width), Double(size.height))) }

  /// A bitmap that is transparent until `paint` has had a rasteriser on it.
  static func bitmap(
    size: PixelSize, toPixels: CGAffineTransform, engine: Engine,
    paint: (inout Rasterizer) throws(RasterError) -> Void
  ) throws(RasterError) -> Bitmap {
    try make(size: size, toPixels: toPixels, engine: engine) { (target) throws(RasterError) in
      target.clear(target.strips)
      try Rasterizer.on(target, strips: target.strips, engine: engine, paint)
    }
  }

  static func bitmap(
    of commands: [Drawing.Command], size: PixelSize, toPixels: CGAffineTransform, engine: Engine
  )
    throws(RasterError) -> Bitmap
  {
    try make(size: size, toPixels: toPixels, engine: engine) { (target) throws(RasterError) in
      try target.run(commands, engine: engine)
    }
  }

  /// The same bytes as some rows of the whole bitmap have. They must start at the top of a strip.
  static func bitmap(
    of commands: [Drawing.Command], rows: Range<Int>, size: PixelSize, toPixels: CGAffineTransform,
    engine: Engine
  ) throws(RasterError) -> Bitmap {
    let part: PixelSize
    do {
      part = try PixelSize(
        width: Double(size.width), height: Double(rows.count), greatestSide: .max)
    } catch {
      throw .size(error)
    }
    let side = TileRect.tileSide
    precondition(rows.lowerBound.isMultiple(of: side), "the rows start inside a strip")
    let strips = rows.lowerBound / side..<(rows.upperBound + side - 1) / side
    return try Bitmap(uninitialized: part) { (pixels, stride) throws(RasterError) in
      guard let start = pixels.baseAddress else { return }
      // Only the strips are written to, so the rows above them need not exist.
      let whole = EaselSurface(pixels: start - rows.lowerBound * stride, stride: stride)
      let target = Target(
        surface: Surface(target: whole, kernels: engine.kernels), size: size, toPixels: toPixels)
      target.clear(strips)
      try Rasterizer.on(target, strips: strips, engine: engine) {
        (rasterizer) throws(RasterError) in
        try rasterizer.run(commands[...])
      }
    }
  }

  private static func make(
    size: PixelSize, toPixels: CGAffineTransform, engine: Engine,
    paint: (Target) throws(RasterError) -> Void
  ) throws(RasterError) -> Bitmap {
    try Bitmap(uninitialized: size) { (pixels, stride) throws(RasterError) in
      guard let start = pixels.baseAddress else { return }
      try paint(
        Target(
          surface: Surface(
            target: EaselSurface(pixels: start, stride: stride), kernels: engine.kernels),
          size: size,
          toPixels: toPixels))
    }
  }

  private func clear(_ strips: Range<Int>) {
    let length = TileRect.tileSide * surface.target.stride
    (surface.target.pixels + strips.lowerBound * length).initialize(
      repeating: 0, count: strips.count * length)
  }

  private func run(_ commands: [Drawing.Command], engine: Engine) throws(RasterError) {
    let count = bandCount(threads: engine.threads)
    var start = 0
    var isBlank = true
    let rows =
      count > 2 ? commands.indices.map { self.rows(of: commands[$0]) } : nil
    // Every band that a layer reaches would draw all of it, so a tall one is drawn once, between rounds.
    repeat {
      let end =
        count == 1
        ? commands.count
        : commands[start...].firstIndex { isTallLayer($0, bands: count) } ?? commands.count
      var last: (command: Drawing.Command, buffer: LayerBuffer, window: TileRect)?
      if end < commands.count {
        try Rasterizer.on(self, strips: strips, engine: engine) {
          (rasterizer) throws(RasterError) in
          last = try rasterizer.buffer(for: commands[end]).map { (commands[end], $0, $1) }
        }
      }
      try inBands(count, engine: engine) {
        [isBlank, start, last] (rasterizer) throws(RasterError) in
        if isBlank { clear(rasterizer.strips) }
        if let rows {
          try rasterizer.run(commands[start..<end], rows: rows)
        } else {
          try rasterizer.run(commands[start..<end])
        }
        if let last { rasterizer.composite(last.buffer, over: last.window, for: last.command) }
      }
      start = end + 1
      isBlank = false
    } while start < commands.count
  }

  /// More bands than threads even out the work, and a band that fits the cache is painted sooner. But
  /// each one more repeats the geometry that it cuts.
  private func bandCount(threads: Int) -> Int {
    let area = size.width * size.height
    let shared: Int =
      threads > 1 && area >= Self.leastSharedArea
      ? max(threads, min(4 * threads, strips.count / 48)) : 1
    return max(1, min(max(shared, min(area / Self.cachedArea, 16)), strips.count / 4))
  }

  private func rows(of command: borrowing Drawing.Command) -> SIMD2<Float> {
    let box = command.bounds.applying(toPixels)
    return SIMD2(Float(box.low.y), Float(box.high.y))
  }

  private func isTallLayer(_ command: Drawing.Command, bands: Int) -> Bool {
    guard case .layer = command.mark else { return false }
    return command.bounds.applying(toPixels).intersection(box).size.y * Double(bands) > 1.5
      * Double(size.height)
  }

  private func inBands(
    _ count: Int, engine: Engine, _ paint: (inout Rasterizer) throws(RasterError) -> Void
  )
    throws(RasterError)
  {
    guard count > 1 else { return try Rasterizer.on(self, strips: strips, engine: engine, paint) }
    let next: Atomic<Int> = Atomic(0)
    let failure: Mutex<RasterError?> = Mutex(nil)
    // Other threads do not inherit where warnings go.
    let log = Diagnostics.log
    withoutActuallyEscaping(paint) { paint in
      nonisolated(unsafe) let paint: (inout Rasterizer) throws(RasterError) -> Void = paint
      DispatchQueue.concurrentPerform(iterations: min(engine.threads, count)) { _ in
        Diagnostics.keeping(in: log) {
          while case let band = next.add(1, ordering: .relaxed).oldValue, band < count {
            let own: Range<Int> = strips.count * band / count..<strips.count * (band + 1) / count
            do throws(RasterError) {
              try Rasterizer.on(
                self, strips: own, engine: engine.singleThreaded, paint)
            } catch {
              failure.withLock { $0 = error }
            }
          }
        }
      }
    }
    if let error = failure.withLock({ $0 }) { throw error }
  }
}
