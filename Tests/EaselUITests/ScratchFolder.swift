import EaselCodecs
import EaselUI
import TestSupport

/// A folder of a test's own, which is removed with this object.
final class ScratchFolder {
  let url: URL = FileManager.default.temporaryDirectory.appending(path: "easel-test-\(UUID())")

  deinit { try? FileManager.default.removeItem(at: url) }

  @discardableResult
  func write(_ contents: Data, to path: String) throws -> URL {
    let file = url.appending(path: path)
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try contents.write(to: file)
    return file
  }

  @discardableResult
  func write(_ text: String, to path: String) throws -> URL { try write(Data(text.utf8), to: path) }

  /// Writes a square PNG of one colour.
  @discardableResult
  func writePicture(side: Int, to path: String) throws -> URL {
    try write(PNG.encode(.of(width: side, height: side) { _, _ in 0xFF00_00FF }), to: path)
  }
}
