import EaselFiles
import Synchronization

/// What has been read from asset files. All pictures share it, since it holds only what the files
/// say, and an image or colour is read again when its file has changed.
final class AssetCache: Sendable {
  private struct CachedImage {
    var image: RasterImage
    let stamp: FileStamp?
    /// That in which it was last used.
    var round: Int
  }

  private struct Contents {
    var indexes: [[String]: (index: AssetIndex, expiry: ContinuousClock.Instant)] = [:]
    /// By the folder of their set. Nil for a set with no colour in it.
    var colors: [String: (color: Color?, stamp: FileStamp?)] = [:]
    var images: [String: CachedImage] = [:]
    var round: Int = 0
  }

  static let shared: AssetCache = AssetCache()

  private static let indexLimit: Int = 256
  private static let colorLimit: Int = 4096
  /// For the images that are not in use.
  private static let pixelLimit: Int = 1 << 24

  private let contents: Mutex<Contents> = Mutex(Contents())

  /// The folders are listed again after a second, or later if that would take over 2% of the time.
  func index(of folders: [String]) -> AssetIndex {
    contents.withLock { contents in
      let start = ContinuousClock.now
      if let known = contents.indexes[folders], start < known.expiry { return known.index }
      let index = AssetIndex(folders: folders)
      if contents.indexes.count >= Self.indexLimit { contents.indexes = [:] }
      contents.indexes[folders] = (index, .now + max(.seconds(1), (.now - start) * 50))
      return index
    }
  }

  func color(inSet folder: String) -> Color? {
    let stamp = FileStamp(path: "\(folder)/Contents.json")
    if let known = contents.withLock({ $0.colors[folder] }), known.stamp == stamp {
      return known.color
    }
    guard let set = CatalogContents(folder: folder) else { return nil }
    let color = set.color
    contents.withLock { contents in
      if contents.colors.count >= Self.colorLimit { contents.colors = [:] }
      contents.colors[folder] = (color, stamp)
    }
    return color
  }

  func image(of variant: ImageVariant) -> RasterImage? {
    let stamp = FileStamp(path: variant.path)
    let known = contents.withLock { contents in
      let round = contents.round
      contents.images[variant.path]?.round = round
      return contents.images[variant.path]
    }
    if let known, known.stamp == stamp, known.image.isTemplate == variant.isTemplate,
      known.image.scale == variant.scale
    {
      return known.image
    }
    guard let file = RasterImage(contentsOfFile: variant.path) else { return nil }
    let image = RasterImage(
      cgImage: file.cgImage, scale: variant.scale, isTemplate: variant.isTemplate)
    contents.withLock {
      $0.images[variant.path] = CachedImage(image: image, stamp: stamp, round: $0.round)
    }
    return image
  }

  /// Ends a round, such as one picture of many. Images that it did not use, and that no view
  /// holds, are kept only up to 16 megapixels.
  func endRound() {
    contents.withLock { contents in
      let unused = contents.images.filter { $0.value.round < contents.round }
        .sorted { $0.value.round > $1.value.round }.map(\.key)
      var pixels = 0
      for path in unused {
        guard var entry = contents.images.removeValue(forKey: path) else { continue }
        if isKnownUniquelyReferenced(&entry.image) {
          let image = entry.image.cgImage
          // Even the smallest counts for something, so that their number is bounded too.
          pixels += max((image?.width ?? 0) * (image?.height ?? 0), 1 << 16)
          if pixels > Self.pixelLimit { continue }
        }
        contents.images[path] = entry
      }
      contents.round += 1
    }
  }
}
