import Foundation

/// What makes two paths the same file, through links and other spellings.
package struct FileIdentity: Hashable {
  private let device: UInt64
  private let inode: UInt64
  package let isFolder: Bool

  package static func all(_ paths: [String]) -> Set<FileIdentity> {
    Set(paths.compactMap(FileIdentity.init))
  }

  /// Nil if there is nothing at `path`.
  package init?(_ path: String) {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    device = UInt64(status.st_dev)
    inode = UInt64(status.st_ino)
    isFolder = status.st_mode & S_IFMT == S_IFDIR
  }
}

/// The system's own few words for why a file operation failed.
package func reason(for error: any Error) -> String {
  let cause =
    (error as NSError).userInfo[NSUnderlyingErrorKey].flatMap { $0 as? any Error } as NSError?
  guard let cause, cause.domain == NSPOSIXErrorDomain else { return error.localizedDescription }
  return String(cString: strerror(Int32(cause.code)))
}
