internal import CEaselKernels
import EaselDrawing
import EaselGeometry

/// The pixels of a bitmap in the making, and the ways to paint them through a coverage.
struct Surface {
  let target: EaselSurface
  let kernels: Kernels

  /// `transform` takes the paint's coordinates to pixels.
  func paint(
    _ coverage: borrowing Coverage, with paint: Paint, opacity: Float, transform: CGAffineTransform
  ) {
    var contents: EaselCoverage = coverage.contents
    guard contents.runCount > 0 else { return }
    switch paint {
    case .color(let color):
      let pixel: UInt32 = color.clamped.opacity(opacity).pixel
      if pixel != 0 { kernels.table.paintColor(target, &contents, pixel) }
    case .gradient(let gradient):
      gradient.withKernelForm(opacity: opacity, transform: transform) {
        kernels.table.paintGradient(target, &contents, $0)
      }
    }
  }

  /// Paints `image` stretched over `rect`, which `transform` takes to pixels.
  func paint(
    _ coverage: borrowing Coverage, with image: any ImageSource, in rect: CGRect, opacity: Float,
    transform: CGAffineTransform
  ) {
    var contents: EaselCoverage = coverage.contents
    guard contents.runCount > 0, let inverse = transform.inverse else { return }
    let stretch: Double = transform.greatestStretch
    let bitmap: Bitmap = image.bitmap(
      atLeast: CGSize(width: rect.width * stretch, height: rect.height * stretch))
    let toImage: CGAffineTransform = CGAffineTransform(translationX: -0.5, y: -0.5)
      .scaledBy(x: CGFloat(bitmap.width) / rect.width, y: CGFloat(bitmap.height) / rect.height)
      .translatedBy(x: -rect.minX, y: -rect.minY)
    bitmap.withPixels { pixels in
      guard let start = pixels.baseAddress else { return }
      var source: EaselImage = EaselImage(
        mapping: EaselMapping(ofPixelCenters: inverse.concatenating(toImage)), pixels: start,
        width: Int32(bitmap.width), height: Int32(bitmap.height), stride: Int32(bitmap.stride),
        opacity: UInt16(opacity * 255 + 0.5))
      kernels.table.paintImage(target, &contents, &source)
    }
  }
}

extension EaselMapping {
  /// Takes a pixel's column and row to where `transform` takes its centre.
  init(ofPixelCenters transform: CGAffineTransform) {
    let shifted: CGAffineTransform = transform.translatedBy(x: 0.5, y: 0.5)
    self.init(
      a: Float(shifted.a), b: Float(shifted.b), c: Float(shifted.c), d: Float(shifted.d),
      tx: Float(shifted.tx), ty: Float(shifted.ty))
  }
}
