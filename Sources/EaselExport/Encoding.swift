import EaselCodecs
import EaselDrawing
import EaselRaster

/// The way from drawings to the bytes of a file. It runs on any thread.
package struct Encoding: Sendable {
  package let format: ExportFormat
  /// Pixels to the point.
  package let scale: Double
  package let quality: Double
  package var dotsPerInch: Double?
  package var layout: PrintLayout?
  package var dithers: Bool = false

  package init(
    format: ExportFormat, scale: Double, quality: Double = 0.9, dotsPerInch: Double? = nil
  ) {
    self.format = format
    self.scale = scale
    self.quality = quality
    self.dotsPerInch = dotsPerInch
  }

  /// Only a PDF takes more than one page. A sheet is filled with copies of a lone one.
  package func file(of pages: [Drawing]) throws(ExportError) -> Data {
    guard let first = pages.first else { throw .emptyPicture }
    return try Self.convertingErrors {
      switch format {
      case .png: try PNG.encode(bitmap(of: first), dotsPerInch: dotsPerInch)
      case .jpeg: try bitmap(of: first).jpeg(quality: quality, dotsPerInch: dotsPerInch)
      case .webp: try bitmap(of: first).webp(quality: quality)
      case .svg: try svg(of: first)
      case .pdf: try pdf(of: pages)
      }
    }
  }

  /// One page of a PDF file that is written piece by piece.
  package func page(of drawing: Drawing, with encoder: PDFPageEncoder) throws(ExportError)
    -> PDFPage
  {
    try Self.convertingErrors { try encoder.page(of: artwork(of: drawing), scale: scale) }
  }

  private func bitmap(of drawing: Drawing) throws -> Bitmap {
    try pixels(of: placed(drawing))
  }

  func pixels(of page: Drawing) throws(RasterError) -> Bitmap {
    try page.rasterized(scale: scale, engine: Engine(dithers: dithers))
  }

  private func svg(of drawing: Drawing) throws -> Data {
    let page = try placed(drawing)
    var surface = SVGSurface(size: page.size)
    surface.hasTrueSize = layout != nil
    return try VectorWriter.write(page, on: surface, scale: scale).file
  }

  private func pdf(of pages: [Drawing]) throws -> Data {
    var file = Data()
    let document = PDFDocument(layout: layout) { file += $0 }
    let encoder = PDFPageEncoder()
    for drawing in pages {
      let page = try page(of: drawing, with: encoder)
      encoder.markDelivered(page)
      try document.add(page)
    }
    if pages.count == 1 { document.fillSheet() }
    try document.finish()
    return file
  }

  private func artwork(of drawing: Drawing) throws -> Artwork {
    try layout?.check(for: format)
    _ = try PixelSize(covering: drawing.size, scale: format.isVector ? 1 : scale)
    return Artwork(drawing, layout: layout, format: format)
  }

  /// The drawing on its page, with any marks and cut line.
  func placed(_ drawing: Drawing) throws -> Drawing {
    let artwork = try artwork(of: drawing)
    guard let layout, layout.addsMargins || layout.cutLine != nil else { return artwork.drawing }
    let imposition = try Imposition(
      pieceSize: artwork.drawing.size, layout: layout, scale: format.isVector ? nil : scale)
    return artwork.page(imposition, paper: format.isVector ? nil : RGBA(red: 1, green: 1, blue: 1))
  }

  private static func convertingErrors<Value>(_ work: () throws -> Value) throws(ExportError)
    -> Value
  {
    do { return try work() } catch { throw ExportError(encoding: error) }
  }
}

extension ExportError {
  /// From whatever the rasteriser or an encoder threw.
  init(encoding error: any Error) {
    switch error {
    case let error as ExportError: self = error
    case let error as RasterError: self.init(error)
    case let error as PixelSizeError: self.init(.size(error))
    case CodecError.size(let error): self.init(.size(error))
    default: self = .cannotEncode(reason: "\(error)")
    }
  }
}
