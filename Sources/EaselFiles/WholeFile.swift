import Foundation

/// Writes files whole or not at all.
///
/// The bytes go to a file that has no name until it is complete, so neither a full disk nor a killed
/// process leaves anything behind. On a file system that has no such files, a hidden name stands in.
package enum WholeFile {
  /// Makes the file's folder if need be. Unless `replacing`, a file that exists is the error `EEXIST`.
  package static func write(_ contents: Data, to path: String, replacing: Bool = true)
    throws(POSIXError)
  {
    func check(_ succeeded: Bool) throws(POSIXError) {
      if !succeeded { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    }
    let folder = URL(filePath: path).deletingLastPathComponent().path
    // If this fails, opening says why.
    try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    let draft = "\(folder)/.easel-\(UUID())"
    let namelessFlags = 0o20_000_000 | O_DIRECTORY
    let nameless = open(folder, namelessFlags | O_WRONLY | O_CLOEXEC, 0o666)
    let file: Int32 =
      nameless >= 0 ? nameless : open(draft, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0o666)
    try check(file >= 0)
    defer {
      close(file)
      unlink(draft)
    }
    var rest = contents
    while !rest.isEmpty {
      let written = rest.withUnsafeBytes { Glibc.write(file, $0.baseAddress, $0.count) }
      try check(written > 0 || errno == EINTR)
      rest = rest.dropFirst(max(written, 0))
    }
    let source = nameless >= 0 ? "/proc/self/fd/\(file)" : draft
    if linkat(AT_FDCWD, source, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0 { return }
    // Either the name is taken, or the file system has no links.
    try check(replacing || (errno != EEXIST && access(path, F_OK) != 0))
    if nameless >= 0 {
      try check(linkat(AT_FDCWD, source, AT_FDCWD, draft, AT_SYMLINK_FOLLOW) == 0)
    }
    try check(rename(draft, path) == 0)
  }
}

extension POSIXError {
  /// The system's own few words.
  package var reason: String { String(cString: strerror(code.rawValue)) }
}
