import EaselExport

/// A card with its original photos, ready to export.
@MainActor
package struct CardPrint {
  private let card: Card
  private var images: [String: UIImage] = [:]
  /// The photos that are drawn as placeholders.
  package private(set) var unreadable: [String] = []

  package init(_ card: Card, in folder: CardFolder) {
    self.card = card
    for file in card.photoFiles.sorted() {
      let image = (try? Data(regularFile: folder.place(of: file))).flatMap(
        UIImage.init(data:))
      // A JPEG shows its damage only when it is decoded.
      if image?.preparingThumbnail(of: CGSize(width: 1, height: 1)) == nil {
        unreadable.append(file)
      } else {
        images[file] = image
      }
    }
  }

  package var view: some View { CardView(card: card, photos: .originals(images)) }

  package func options(dotsPerInch: Double, quality: Double = 0.92) -> ExportOptions {
    ExportOptions(size: card.size, resolution: .dotsPerInch(dotsPerInch), quality: quality)
  }
}
