import EaselText
import Synchronization

/// Finds images, colours and fonts by name.
package enum Assets {
  private struct Store {
    /// Where to look when no bundle is named.
    var folders: [String] = [Bundle.main.bundlePath, FileManager.default.currentDirectoryPath]
    var accentColorName: String? = "AccentColor"
    var fontFolders: [String] = []
    /// By the folder of their set. Nil for a set with no colour in it.
    var colors: [String: Color?] = [:]
    var indexes: [[String]: AssetIndex] = [:]
    /// Each with the round in which it was last used.
    var images: [String: (image: RasterImage, round: Int)] = [:]
    var round: Int = 0
  }

  private static let store: Mutex<Store> = Mutex(Store())

  /// Replaces the default folders, which are the program's own and the current one.
  ///
  /// - Parameters:
  ///   - accentColorName: The colour set in `folders` that is the accent colour, if any is.
  ///   - fontFolders: Further folders whose font files count as installed.
  package static func use(
    folders: [String], accentColorName: String? = "AccentColor", fontFolders: [String] = []
  ) {
    store.withLock { store in
      store.folders = folders
      store.accentColorName = accentColorName
      store.fontFolders = fontFolders
    }
  }

  /// The variant for the appearance, at the smallest scale that is enough, or else at the largest.
  package static func image(named name: String, in bundle: Bundle?, scale: CGFloat, isDark: Bool)
    -> RasterImage?
  {
    let index = index(of: bundle)
    let all = index.variants(ofImage: name)
    let suitable =
      (all.contains { $0.isDark == isDark } ? all.filter { $0.isDark == isDark } : all).sorted {
        $0.scale < $1.scale
      }
    guard let variant = suitable.first(where: { $0.scale >= scale }) ?? suitable.last else {
      Diagnostics.warn(
        "there is no image named '\(name)' in \(index.folders.joined(separator: " or "))")
      return nil
    }
    guard !variant.isVector else {
      Diagnostics.warn(
        "the image '\(name)' is left out, since Easel does not draw SVG or PDF assets: \(variant.path)"
      )
      return nil
    }
    let known = store.withLock { store in
      let round = store.round
      store.images[variant.path]?.round = round
      return store.images[variant.path]?.image
    }
    if let known { return known }
    guard let file = RasterImage(contentsOfFile: variant.path) else { return nil }
    let image = RasterImage(
      cgImage: file.cgImage, scale: variant.scale,
      isTemplate: variant.isTemplate)
    store.withLock { $0.images[variant.path] = (image, $0.round) }
    return image
  }

  /// Ends a round, such as one picture of many. Images that it did not use are kept only up to 16 megapixels.
  package static func trim() {
    store.withLock { store in
      var pixels = 0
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

  /// The system's blue, unless the assets have an accent colour.
  static var accentColor: Color {
    store.withLock { $0.accentColorName }.flatMap { color(named: $0, in: nil) } ?? .blue
  }

  package static func color(named name: String, in bundle: Bundle?) -> Color? {
    guard let set = index(of: bundle).sets["\(name).colorset"] else { return nil }
    if let color = color(inSet: set) { return color }
    // Xcode's template has an accent colour set with no colour in it.
    return name == store.withLock({ $0.accentColorName }) ? .blue : nil
  }

  /// Makes the font files among the assets count as installed.
  static func registerFonts() {
    let fontFolders = store.withLock { $0.fontFolders }
    let files = index(of: nil).fontFiles + index(ofFolders: fontFolders).fontFiles
    FontLibrary.shared.withLock { library in for file in files { library.add(file: file) } }
  }

  private static func color(inSet folder: String) -> Color? {
    if let known = store.withLock({ $0.colors[folder] }) { return known }
    guard let contents = CatalogContents(folder: folder) else { return nil }
    let color = contents.color
    store.withLock { $0.colors[folder] = .some(color) }
    return color
  }

  private static func index(of bundle: Bundle?) -> AssetIndex {
    guard let bundle, bundle != .main else {
      return index(ofFolders: store.withLock { $0.folders })
    }
    // Foundation takes a folder named Resources to hold all of a bundle's resources.
    let resources = bundle.resourcePath ?? bundle.bundlePath
    return index(
      ofFolders: resources == bundle.bundlePath ? [resources] : [resources, bundle.bundlePath])
  }

  private static func index(ofFolders folders: [String]) -> AssetIndex {
    store.withLock { store in
      let index = store.indexes[folders] ?? AssetIndex(folders: folders)
      store.indexes[folders] = index
      return index
    }
  }
}
