import EaselCodecs
import EaselDrawing
import EaselRaster

/// The way from drawings to the bytes of a file. It runs on any thread.
package struct Encoding: Sendable {
  package let format: ExportFormat
  /// Pixels to the point.
  package let scale: Double
  package let quality: Double
  package let dotsPerInch: Double?

  package init(
    format: ExportFormat, scale: Double, quality: Double = 0.9, dotsPerInch: Double? = nil
  ) {
    self.format = format
    self.scale = scale
    self.quality = quality
    self.dotsPerInch = dotsPerInch
  }

  /// Only a PDF takes more than one page.
  package func file(of pages: [Drawing]) throws(ExportError) -> Data {
    guard let first = pages.first else { throw .emptyPicture }
    do {
      for page in pages {
        _ = try PixelSize(covering: page.size, scale: format == .svg || format == .pdf ? 1 : scale)
      }
      switch format {
      case .png: return try PNG.encode(first.rasterized(scale: scale), dotsPerInch: dotsPerInch)
      case .jpeg:
        return try first.rasterized(scale: scale).jpeg(quality: quality, dotsPerInch: dotsPerInch)
      case .webp: return try first.rasterized(scale: scale).webp(quality: quality)
      case .svg:
        return try VectorWriter.write(first, on: SVGSurface(size: first.size), scale: scale).file
      case .pdf: return try PDFSurface.file(of: pages, scale: scale)
      }
    } catch let error as PixelSizeError {
      throw ExportError(.size(error))
    } catch CodecError.size(let error) {
      throw ExportError(.size(error))
    } catch {
      throw error as? ExportError ?? (error as? RasterError).map(ExportError.init)
        ?? .cannotEncode(reason: "\(error)")
    }
  }
}
