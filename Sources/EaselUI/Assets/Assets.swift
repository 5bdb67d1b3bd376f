import EaselText
import Synchronization

/// Finds images, colours and fonts by name.
package enum Assets {
  private struct Store {
    /// Where to look when no bundle is named.
    var folders: [String] = [Bundle.main.bundlePath, FileManager.default.currentDirectoryPath]
    var indexes: [[String]: AssetIndex] = [:]
    var images: [String: UIImage] = [:]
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
    if let known = store.withLock({ $0.images[variant.path] }) { return known }
    guard let file = UIImage(contentsOfFile: variant.path) else { return nil }
    let image: UIImage = UIImage(
      cgImage: file.cgImage, scale: variant.scale,
      renderingMode: variant.isTemplate ? .alwaysTemplate : .automatic)
    store.withLock { $0.images[variant.path] = image }
    return image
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
