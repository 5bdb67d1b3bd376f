import EaselShapes

enum PhotoState {
  case loading
  case ready(UIImage)
  case unreadable
}

/// Where a card's face gets its pictures.
@MainActor
enum PhotoSource {
  /// By their paths. One that is not here could not be read.
  case originals([String: UIImage])
  case previews(PhotoPreviews, of: CardFolder, pixelsPerPoint: Double)

  func state(of photo: PhotoContent, in size: CGSize) -> PhotoState {
    switch self {
    case .originals(let images): return images[photo.file].map(PhotoState.ready) ?? .unreadable
    case .previews(let previews, let folder, let density):
      return previews.state(
        of: photo.file, covering: max(size.width, size.height) * photo.zoom * density
      ) {
        try? folder.place(of: photo.file)
      }
    }
  }
}

/// Small copies of photos, made in the background and no larger than they are shown.
@MainActor
final class PhotoPreviews {
  /// One for each photo, so that a view is evaluated again only for its own.
  @MainActor @Observable
  fileprivate final class Slot {
    var state: PhotoState = .loading
    @ObservationIgnored var requestedSide: Double = 0
  }

  /// Decoding holds a whole photo, so one is done at a time.
  private static let queue: DispatchQueue = DispatchQueue(label: "easel.cards.previews")

  private var slots: [String: Slot] = [:]

  var isLoading: Bool {
    slots.values.contains { if case .loading = $0.state { true } else { false } }
  }

  /// The best copy so far. If that is too small to cover a square of `side` pixels, a larger is made.
  func state(of key: String, covering side: Double, file: () -> URL?) -> PhotoState {
    let slot = slots[key] ?? Slot()
    slots[key] = slot
    let wanted = side.kept(in: 64...2048)
    if wanted > slot.requestedSide {
      // The margin lets an element grow for a while before the photo is decoded again.
      slot.requestedSide = min(1.4 * wanted, 2048)
      Self.queue.async { [weak slot, file = file(), side = slot.requestedSide] in
        guard slot != nil else { return }
        let image = file.flatMap { try? Data(regularFile: $0) }.flatMap {
          UIImage.preview(of: $0, covering: side)
        }
        DispatchQueue.main.async { [weak slot] in
          slot?.state = image.map(PhotoState.ready) ?? .unreadable
        }
      }
    }
    return slot.state
  }
}

extension UIImage {
  /// A copy whose shorter side is at most `side` pixels; nil if the file is not a whole picture.
  static func preview(of file: Data, covering side: Double) -> UIImage? {
    guard let image = UIImage(data: file) else { return nil }
    let scale = side / min(image.size.width, image.size.height)
    return image.preparingThumbnail(
      of: CGSize(width: image.size.width * scale, height: image.size.height * scale))
  }
}
