import EaselText
import Synchronization

/// Finds images, colours and fonts by name.
package enum Assets {
  private struct Store {
    /// Where to look when no bundle is named.
    var folders: [String] = [Bundle.main.bundlePath, FileManager.default.currentDirectoryPath]
    var indexes: [[String]: AssetIndex] = [:]
    /// Each with the round in which it was last used.
    var images: [String: (image: UIImage, round: Int)] = [:]
    var round: Int = 0
  }

  private static let store: Mutex<Store> = Mutex(Store())

  /// Replaces the default folders, which are the program's own and the current one.
  package static func use(folders: [String]) { store.withLock { $0.folders = folders } }

  /// The variant for the appearance, at the smallest scale that is enough, or else at the largest.
  static func image(named name: String, in bundle: Bundle?, scale: CGFloat, isDark: Bool)
    -> UIImage?
  {
    let index: AssetIndex = index(of: bundle)
    let all: [ImageVariant] = index.variants(ofImage: name)
    let suitable: [ImageVariant] =
      (all.contains { $0.isDark == isDark } ? all.filter { $0.isDark == isDark } : all).sorted {
        $0.scale < $1.scale
      }
    guard let variant = suitable.first(where: { $0.scale >= scale }) ?? suitable.last else {
      Diagnostics.warn(
        "there is no image named '\(name)' in \(index.folders.joined(separator: " or "))")
      return nil
    }
    let known: UIImage? = store.withLock { store in
      let round: Int = store.round
      store.images[variant.path]?.round = round
      return store.images[variant.path]?.image
    }
    if let known { return known }
    guard let file = UIImage(contentsOfFile: variant.path) else { return nil }
    let image: UIImage = UIImage(
      cgImage: file.cgImage, scale: variant.scale,
      renderingMode: variant.isTemplate ? .alwaysTemplate : .automatic)
    store.withLock { $0.images[variant.path] = (image, $0.round) }
    return image
  }

  /// Ends a round, such as one picture of many. Images that it did not use are kept only up to 16 megapixels.
  package static func trim() {
    store.withLock { store in
      var pixels: Int = 0
      for (path, entry) in store.images.sorted(by: { $0.value.round > $1.value.round })
      where entry.round < store.round {
        // Even the smallest counts for something, so that their number is bounded too.
        pixels += max(
          (entry.image.cgImage?.width ?? 0) * (entry.image.cgImage?.height ?? 0), 1 << 16)
        if pixels > 1 << 24 { store.images[path] = nil }
      }
      store.round += 1
    }
  }

  static func color(named name: String, in bundle: Bundle?) -> Color? {
    index(of: bundle).sets["\(name).colorset"].flatMap(CatalogContents.init(folder:))?.color
  }

  /// Makes the font files among the assets count as installed.
  static func registerFonts() {
    let files: [String] = index(of: nil).fontFiles
    FontLibrary.shared.withLock { library in for file in files { library.add(file: file) } }
  }

  private static func index(of bundle: Bundle?) -> AssetIndex {
    store.withLock { store in
      let folders: [String] =
        bundle.flatMap { $0 == .main ? nil : [$0.resourcePath ?? $0.bundlePath] } ?? store.folders
      let index: AssetIndex = store.indexes[folders] ?? AssetIndex(folders: folders)
      store.indexes[folders] = index
      return index
    }
  }
}
