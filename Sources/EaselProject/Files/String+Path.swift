import Foundation

private let slash: UInt8 = UInt8(ascii: "/")

/// Paths as plain text, which is far quicker than `URL`. None of these looks at the disk.
extension String {
  var fileName: String {
    utf8.lastIndex(of: slash).map { String(decoding: utf8[$0...].dropFirst(), as: UTF8.self) }
      ?? self
  }

  /// The root is its own parent. A bare name has the empty path as its parent.
  var parentFolder: String {
    guard let end = utf8.lastIndex(of: slash) else { return "" }
    return end == startIndex ? "/" : String(decoding: utf8[..<end], as: UTF8.self)
  }

  /// In lower case, without the dot.
  var fileExtension: String {
    let dot = UInt8(ascii: ".")
    guard let start = utf8.lastIndex(where: { $0 == dot || $0 == slash }), utf8[start] == dot
    else { return "" }
    return String(decoding: utf8[start...].dropFirst(), as: UTF8.self).lowercased()
  }

  /// The file's name without its extension.
  var fileStem: String {
    let name = fileName
    return name.lastIndex(of: ".").map { String(name[..<$0]) } ?? name
  }

  var pathParts: [String] {
    utf8.split(separator: slash).map { String(decoding: $0, as: UTF8.self) }
  }

  func appendingName(_ name: String) -> String {
    isEmpty || utf8.last == slash ? self + name : self + "/" + name
  }

  /// The absolute path that `path` means in this folder, with no `.` or `..` left.
  func resolving(_ path: String) -> String {
    var result = path.utf8.first == slash ? "/" : self
    for part in path.pathParts where part != "." {
      result = part == ".." ? result.parentFolder : result.appendingName(part)
    }
    return result
  }

  /// Whether this is `folder` or lies below it.
  func isInside(_ folder: String) -> Bool {
    guard utf8.starts(with: folder.utf8) else { return false }
    let next = utf8.dropFirst(folder.utf8.count).first
    return next == nil || next == slash || folder == "/"
  }

  /// The rest of a path that is inside `folder`.
  func relative(to folder: String) -> String {
    String(decoding: utf8.dropFirst(folder.utf8.count).drop { $0 == slash }, as: UTF8.self)
  }

  /// Whether this fits a shell pattern, in which `*` also spans slashes.
  func matches(pattern: String) -> Bool {
    fnmatch(pattern, self, 0) == 0
  }
}
