import EaselDrawing
import EaselRaster
import EaselUI

/// Turns drawings into the pages of one ``PDFDocument``, and remembers what they have brought to it.
package final class PDFPageEncoder {
  private struct KnownImage {
    weak var source: (any ImageSource)?
    let id: PDFObject.ID
  }

  private struct ImageKey: Hashable {
    let source: ObjectIdentifier
    let isSmooth: Bool
  }

  private var deliveredObjects: Set<PDFObject.ID> = []
  private var deliveredGlyphs: [PDFObject.ID: Set<UInt16>] = [:]
  private var images: [ImageKey: KnownImage] = [:]
  /// With no glyphs, by their identity.
  private var emptyFonts: [String: PDFFont] = [:]
  private var page: PDFPage = PDFPage(size: .zero)
  private var objectsOfPage: Set<PDFObject.ID> = []
  /// The place in the page's fonts, by the font's identity.
  private var fontIndices: [String: Int] = [:]
  /// For each of the page's fonts, the text that each glyph first stood for on this page.
  private var texts: [[UInt16: String]] = []

  package init() {}

  /// - Parameter scale: Pixels to the point, for what is rasterised.
  func page(of artwork: Artwork, scale: Double) throws(RasterError) -> PDFPage {
    let drawing = artwork.drawing
    page = PDFPage(size: drawing.size)
    objectsOfPage = []
    fontIndices = [:]
    texts = []
    images = images.filter { $0.value.source != nil }
    let blank = PDFSurface(size: drawing.size, encoder: self)
    var content = try VectorWriter.write(drawing, on: blank, scale: scale).content
    if let cutLine = artwork.cutLine {
      // Cutters and their programs know a cut line by this name.
      content.strokeHairline(cutLine.applying(blank.flip), ink: "CutContour", appearance: "0 1 0 0")
    }
    page.content = PDFObject("", compressing: Data(content.bytes))
    page.resources = add(PDFObject(content.resources))
    page.fonts.removeAll { $0.glyphs.isEmpty && deliveredGlyphs[$0.id] != nil }
    defer { page = PDFPage(size: .zero) }
    return page
  }

  /// Notes that `page` reaches the document, so that later pages need not repeat what it holds.
  package func markDelivered(_ page: PDFPage) {
    deliveredObjects.formUnion(page.entries.map(\.id))
    for font in page.fonts {
      deliveredGlyphs[font.id, default: []].formUnion(font.glyphs.map(\.id))
    }
  }

  func noteTransparency() { page.hasTransparency = true }

  func add(_ object: PDFObject) -> PDFObject.ID {
    let id = object.id
    if !deliveredObjects.contains(id) && objectsOfPage.insert(id).inserted {
      page.entries.append(PDFPage.Entry(id: id, object: object))
    }
    return id
  }

  /// A form that is composited as one.
  func addGroup(_ content: PDFContent, colorSpace: String = "DeviceRGB") -> PDFObject.ID {
    let entries =
      "/Subtype/Form/BBox\(PDFSyntax.rectangle(content.bounds.expanded(by: 1)))"
      + "/Group<</S/Transparency/I true/CS/\(colorSpace)>>/Resources\(content.resources)"
    return add(PDFObject(entries, compressing: Data(content.bytes)))
  }

  /// An image or a form that covers the unit square. Nil, with a warning, if it cannot be drawn.
  func add(_ image: ImagePattern) -> PDFObject.ID? {
    let key = ImageKey(source: ObjectIdentifier(image.source), isSmooth: image.isSmooth)
    if let known = images[key], known.source === image.source,
      deliveredObjects.contains(known.id) || objectsOfPage.contains(known.id)
    {
      return known.id
    }
    guard let id = embed(image) else { return nil }
    images[key] = KnownImage(source: image.source, id: id)
    return id
  }

  /// Brings a glyph to the document, unless it is there.
  ///
  /// - Parameters:
  ///   - index: What ``index(of:)`` gives for `source`.
  ///   - text: What it stands for. Empty if it is one of several that stand for a text.
  /// - Returns: Whether a reader that looks the glyph up finds `text`.
  func add(glyph: UInt16, of source: any GlyphSource, at index: Int, text: String) -> Bool {
    if let known = texts[index][glyph] { return known.utf8.elementsEqual(text.utf8) }
    if !text.isEmpty { texts[index][glyph] = text }
    if deliveredGlyphs[page.fonts[index].id]?.contains(glyph) != true {
      page.fonts[index].add(PDFFont.Glyph(glyph, of: source, text: text))
    }
    return !text.isEmpty
  }

  func id(of source: any GlyphSource) -> PDFObject.ID { page.fonts[index(of: source)].id }

  /// Its place among the fonts of the page.
  func index(of source: any GlyphSource) -> Int {
    if let known = fontIndices[source.identity] { return known }
    fontIndices[source.identity] = page.fonts.count
    let font = emptyFonts[source.identity] ?? PDFFont(source)
    emptyFonts[source.identity] = font
    page.fonts.append(font)
    texts.append(Dictionary(minimumCapacity: 32))
    return page.fonts.count - 1
  }
}
