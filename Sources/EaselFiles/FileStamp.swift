import Foundation

/// What identifies one version of a file, without reading it. Links are followed.
package struct FileStamp: Equatable, Sendable {
  private let inode: UInt64
  private let size: Int
  /// Of the last change of status, which a program cannot set back as it can the modification time.
  private let seconds: Int
  private let nanoseconds: Int

  /// Nil if there is no such file.
  package init?(path: String) {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    inode = UInt64(status.st_ino)
    size = Int(status.st_size)
    seconds = status.st_ctim.tv_sec
    nanoseconds = status.st_ctim.tv_nsec
  }
}
