internal import CEaselKernels
import EaselDrawing
import EaselGeometry

/// Takes each command from an outline to a coverage, and from that to pixels.
struct Rasterizer: ~Copyable {
  private let surface: Surface
  private let toPixels: CGAffineTransform
  private var clips: ClipStack
  private var stroker: Stroker = Stroker()
  private var coverage: Coverage = Coverage()

  private init(
    _ pixels: UnsafeMutablePointer<UInt32>, stride: Int, size: PixelSize,
    toPixels: CGAffineTransform, kernels: Kernels
  ) {
    (surface, self.toPixels) = (
      Surface(target: EaselSurface(pixels: pixels, stride: stride), kernels: kernels), toPixels
    )
    clips = ClipStack(
      picture: Box(low: .zero, high: Point(Double(size.width), Double(size.height))),
      toPixels: toPixels, kernels: kernels)
  }

  /// A bitmap that is transparent until `paint` has had a rasteriser on it.
  static func bitmap(
    size: PixelSize, toPixels: CGAffineTransform, kernels: Kernels,
    paint: (inout Rasterizer) throws(RasterError) -> Void
  ) throws(RasterError) -> Bitmap {
    try Bitmap(size) { (pixels, stride) throws(RasterError) in
      guard let start = pixels.baseAddress else { return }
      var rasterizer: Rasterizer = Rasterizer(
        start, stride: stride, size: size, toPixels: toPixels, kernels: kernels)
      try paint(&rasterizer)
    }
  }

  static func bitmap(
    of commands: [Drawing.Command], size: PixelSize, toPixels: CGAffineTransform, kernels: Kernels
  ) throws(RasterError) -> Bitmap {
    try bitmap(size: size, toPixels: toPixels, kernels: kernels) {
      (rasterizer) throws(RasterError) in
      for command in commands { try rasterizer.run(command) }
    }
  }

  mutating func run(_ command: Drawing.Command) throws(RasterError) {
    let transform: CGAffineTransform = command.transform.concatenating(toPixels)
    clips.enter(command.clip)
    switch command.mark {
    case .fill(let path, let paint, let style):
      try fill(Outline(path, style: style, transform: transform), with: .paint(paint), for: command)
    case .stroke(let path, let paint, let style, let antialiased):
      guard let visible = transform.inverse.map(clips.bounds.applying),
        visible.intersects(path.hull.expanded(by: style.reach))
      else { return }
      do {
        try stroker.stroke(
          path, style: style, tolerance: EdgeList.tolerance / transform.greatestStretch,
          visible: visible)
      } catch {
        throw .dashes(error)
      }
      try fill(
        Outline(stroker.outline, style: FillStyle(antialiased: antialiased), transform: transform),
        with: .paint(paint), for: command)
    case .image(let image, let antialiased):
      try fill(
        Outline(Path(image.rect), style: FillStyle(antialiased: antialiased), transform: transform),
        with: .image(image), for: command)
    case .glyphs(let run, let paint):
      try fill(
        Outline(run.outline, style: FillStyle(), transform: transform), with: .paint(paint),
        for: command)
      for glyph in run.glyphs {
        guard let picture = run.font.picture(of: glyph.id) else { continue }
        let place: CGAffineTransform = run.transform(of: glyph).concatenating(transform)
        try fill(
          Outline(Path(picture.rect), style: FillStyle(), transform: place), with: .image(picture),
          for: command)
      }
    case .layer(let layer):
      guard
        let window = Window(around: command.bounds.applying(toPixels).intersection(clips.bounds))
      else { return }
      let renderer: LayerRenderer = LayerRenderer(
        layer: layer, space: command.transform, toPixels: toPixels, kernels: surface.kernels)
      lay(
        try renderer.sheet(covering: window), over: window, opacity: command.opacity,
        blend: command.blend)
    }
  }

  /// Paints all of `window` with a sheet that covers it.
  mutating func lay(_ sheet: Sheet, over window: Window, opacity: Float = 1, blend: Blend = .normal)
  {
    clips.cover(Outline(window), into: &coverage)
    surface.paint(coverage, with: sheet.bitmap, at: sheet.origin, opacity: opacity, blend: blend)
  }

  private enum Ink {
    case paint(Paint)
    case image(ImagePattern)
  }

  private mutating func fill(_ outline: Outline, with ink: Ink, for command: Drawing.Command)
    throws(RasterError)
  {
    clips.cover(outline, into: &coverage)
    if command.blend == .normal {
      return apply(ink, opacity: command.opacity, transform: outline.transform)
    }
    // A blend needs the paint at full strength, apart from the coverage.
    guard let window = Window(around: outline.bounds.intersection(clips.bounds)) else { return }
    let sheet: Sheet = try Sheet(
      covering: window.box, toPixels: outline.transform, kernels: surface.kernels
    ) { inner in
      inner.clips.cover(
        Outline(Path(CGRect(inner.clips.bounds)), style: FillStyle(), transform: .identity),
        into: &inner.coverage)
      inner.apply(ink, opacity: 1, transform: inner.toPixels)
    }
    surface.paint(
      coverage, with: sheet.bitmap, at: sheet.origin, opacity: command.opacity, blend: command.blend
    )
  }

  private func apply(_ ink: Ink, opacity: Float, transform: CGAffineTransform) {
    switch ink {
    case .paint(let paint):
      surface.paint(coverage, with: paint, opacity: opacity, transform: transform)
    case .image(let image):
      surface.paint(coverage, with: image, repeats: false, opacity: opacity, transform: transform)
    }
  }
}
