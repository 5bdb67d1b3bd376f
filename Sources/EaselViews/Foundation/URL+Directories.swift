// Linux's Foundation lacks these. They are the folders that `FileManager` gives, and may not exist.
extension URL {
  public static var documentsDirectory: URL { folder(.documentDirectory, or: "Documents") }
  public static var cachesDirectory: URL { folder(.cachesDirectory, or: ".cache") }
  public static var applicationSupportDirectory: URL {
    folder(.applicationSupportDirectory, or: ".local/share")
  }
  public static var libraryDirectory: URL { folder(.libraryDirectory, or: "Library") }
  public static var applicationDirectory: URL { folder(.applicationDirectory, or: "Applications") }
  public static var desktopDirectory: URL { folder(.desktopDirectory, or: "Desktop") }
  public static var downloadsDirectory: URL { folder(.downloadsDirectory, or: "Downloads") }
  public static var moviesDirectory: URL { folder(.moviesDirectory, or: "Videos") }
  public static var musicDirectory: URL { folder(.musicDirectory, or: "Music") }
  public static var picturesDirectory: URL { folder(.picturesDirectory, or: "Pictures") }
  public static var sharedPublicDirectory: URL { folder(.sharedPublicDirectory, or: "Public") }
  public static var trashDirectory: URL { folder(.trashDirectory, or: ".Trash") }

  /// The folder that holds the users' home folders.
  public static var userDirectory: URL {
    FileManager.default.urls(for: .userDirectory, in: .localDomainMask).first
      ?? homeDirectory.deletingLastPathComponent()
  }

  /// - Parameter fallback: A path from the home folder, for when `FileManager` has no answer.
  private static func folder(_ directory: FileManager.SearchPathDirectory, or fallback: String)
    -> URL
  {
    FileManager.default.urls(for: directory, in: .userDomainMask).first
      ?? homeDirectory.appending(path: fallback, directoryHint: .isDirectory)
  }
}
