internal import CEaselKernels
import EaselDrawing
import EaselGeometry

/// Why a drawing could not become a bitmap.
package enum RasterError: Error, Equatable, CustomStringConvertible {
  case size(PixelSizeError)
  case dashes(TooManyDashes)

  package var description: String {
    switch self {
    case .size(let error): error.description
    case .dashes(let error): error.description
    }
  }
}

extension Drawing {
  /// The drawing at `scale` pixels to the point, on a transparent ground.
  package func rasterized(
    scale: CGFloat, kernels: Kernels = Kernels.available[0]
  ) throws(RasterError) -> Bitmap {
    let pixelSize: PixelSize
    do { pixelSize = try PixelSize(covering: size, scale: scale) } catch { throw .size(error) }
    return try Bitmap(pixelSize) { (pixels, stride) throws(RasterError) in
      guard let start = pixels.baseAddress else { return }
      var rasterizer: Rasterizer = Rasterizer(
        surface: Surface(target: EaselSurface(pixels: start, stride: stride), kernels: kernels),
        size: pixelSize, scale: scale)
      do throws(TooManyDashes) {
        for command in commands { try rasterizer.run(command) }
      } catch {
        throw .dashes(error)
      }
    }
  }
}

/// Takes each command from an outline to a coverage, and from that to pixels.
private struct Rasterizer: ~Copyable {
  private let surface: Surface
  private let toPixels: CGAffineTransform
  private var clips: ClipStack
  private var stroker: Stroker = Stroker()
  private var coverage: Coverage = Coverage()

  init(surface: Surface, size: PixelSize, scale: CGFloat) {
    self.surface = surface
    toPixels = CGAffineTransform(scaleX: scale, y: scale)
    clips = ClipStack(
      picture: Box(low: .zero, high: Point(Double(size.width), Double(size.height))),
      toPixels: toPixels, kernels: surface.kernels)
  }

  mutating func run(_ command: Drawing.Command) throws(TooManyDashes) {
    let transform: CGAffineTransform = command.transform.concatenating(toPixels)
    clips.enter(command.clip)
    switch command.mark {
    case .fill(let path, let paint, let style):
      clips.cover(Outline(path, style: style, transform: transform), into: &coverage)
      surface.paint(coverage, with: paint, opacity: command.opacity, transform: transform)
    case .stroke(let path, let paint, let style, let antialiased):
      guard let visible = transform.inverse.map(clips.bounds.applying),
        visible.intersects(path.hull.expanded(by: style.reach))
      else { return }
      try stroker.stroke(
        path, style: style, tolerance: EdgeList.tolerance / transform.greatestStretch,
        visible: visible)
      clips.cover(
        Outline(stroker.outline, style: FillStyle(antialiased: antialiased), transform: transform),
        into: &coverage)
      surface.paint(coverage, with: paint, opacity: command.opacity, transform: transform)
    case .image(let image, let rect, let antialiased):
      clips.cover(
        Outline(Path(rect), style: FillStyle(antialiased: antialiased), transform: transform),
        into: &coverage)
      surface.paint(coverage, with: image, in: rect, opacity: command.opacity, transform: transform)
    }
  }
}
