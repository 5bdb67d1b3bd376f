import EaselDrawing
import EaselGeometry

/// A bitmap that stands for some whole tiles of the picture, which may lie beyond its edges.
struct Sheet {
  let bitmap: Bitmap
  /// In pixels from the picture's corner.
  let origin: Point

  init(bitmap: Bitmap, origin: Point) {
    self.bitmap = bitmap
    self.origin = origin
  }

  /// A sheet around `box` for `paint` to draw on. `toPixels` leads to the picture's pixels.
  init(
    covering box: Box, toPixels: CGAffineTransform, engine: Engine,
    paint: (inout Rasterizer) throws(RasterError) -> Void
  ) throws(RasterError) {
    try self.init(around: box, toPixels: toPixels) { (size, toSheet) throws(RasterError) in
      try Target.bitmap(size: size, toPixels: toSheet, engine: engine, paint: paint)
    }
  }

  init(
    of commands: [Drawing.Command], covering box: Box, toPixels: CGAffineTransform, engine: Engine
  )
    throws(RasterError)
  {
    try self.init(around: box, toPixels: toPixels) { (size, toSheet) throws(RasterError) in
      try Target.bitmap(of: commands, size: size, toPixels: toSheet, engine: engine)
    }
  }

  private init(
    around box: Box, toPixels: CGAffineTransform,
    make: (PixelSize, CGAffineTransform) throws(RasterError) -> Bitmap
  ) throws(RasterError) {
    let side = Double(Window.tileSide)
    origin = Point((box.low.x / side).rounded(.down), (box.low.y / side).rounded(.down)) * side
    let tiles = (box.high - origin) * (1 / side)
    let size: PixelSize
    do {
      size = try PixelSize(
        width: max(1, tiles.x.rounded(.up)) * side, height: max(1, tiles.y.rounded(.up)) * side,
        greatestSide: 65_536)
    } catch {
      throw .size(error)
    }
    bitmap = try make(
      size, toPixels.concatenating(CGAffineTransform(translationX: -origin.x, y: -origin.y)))
  }

  /// A sheet in the same place, whose pixel at each index is what `change` makes of this one's.
  @inline(__always)
  func mapped(_ change: (_ pixel: UInt32, _ index: Int) -> UInt32) -> Sheet {
    let changed = Bitmap(uninitialized: bitmap.size) { output, _ in
      bitmap.withPixels { input in
        for index in input.indices { output[index] = change(input[index], index) }
      }
    }
    return Sheet(bitmap: changed, origin: origin)
  }

  /// This sheet with another in the same place laid over it.
  func covered(by other: Sheet, blend: Blend = .normal, engine: Engine) throws(RasterError) -> Sheet
  {
    guard
      let whole = Window(
        around: Box(low: .zero, high: Point(Double(bitmap.width), Double(bitmap.height))))
    else { return self }
    let result = try Target.bitmap(
      size: bitmap.size, toPixels: .identity, engine: engine
    ) { rasterizer in
      rasterizer.lay(Sheet(bitmap: bitmap, origin: .zero), over: whole)
      rasterizer.lay(Sheet(bitmap: other.bitmap, origin: .zero), over: whole, blend: blend)
    }
    return Sheet(bitmap: result, origin: origin)
  }
}
