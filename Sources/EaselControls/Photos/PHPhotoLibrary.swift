/// The user's photos, which here are files. A picker that is given it gives its items identifiers.
public final class PHPhotoLibrary: Sendable {
  private static let instance: PHPhotoLibrary = PHPhotoLibrary()

  private init() {}

  public static func shared() -> PHPhotoLibrary { instance }
}

private enum PhotoLibraryFolderKey: EnvironmentKey {
  static var defaultValue: URL {
    PhotosAlbum(environment: ProcessInfo.processInfo.environment).folder
  }
}

extension EnvironmentValues {
  /// Where a photos picker starts.
  package var photoLibraryFolder: URL {
    get { self[PhotoLibraryFolderKey.self] }
    set { self[PhotoLibraryFolderKey.self] = newValue }
  }
}
