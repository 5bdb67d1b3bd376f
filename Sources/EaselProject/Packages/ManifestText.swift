/// What the text of a package's manifests shows without running them, which is slow.
struct ManifestText {
  static let sourceFolders: [String] = ["Sources", "Source", "src", "srcs"]

  private let folder: String
  private let text: String

  init(folder: String, disk: Disk) throws {
    self.folder = folder
    self.text = try disk.entries(in: folder).filter { FileKind.isManifest($0.name) }
      .map { file in
        do {
          return String(decoding: try disk.read(file.path), as: UTF8.self)
        } catch is DamagedFile {
          // Running it will say what is wrong.
          return ""
        }
      }
      .joined(separator: "\n")
  }

  var isEasel: Bool { !text.captures(of: #"\bPackage\(\s*name:\s*("Easel")"#).isEmpty }

  func mentions(_ name: String) -> Bool { text.contains("\"\(name)\"") }

  /// False only if no target can have a file at or below `path`.
  func mayHaveMembers(at path: String) -> Bool {
    var places = Self.sourceFolders
    for match in text.captures(of: #"\bpath\s*[:=]\s*(?:("[^"\\]*")\s*[,)])?"#) {
      // A path that is computed could be anywhere.
      places.append(String(match[0].dropFirst().dropLast()))
    }
    let wanted = path.lowercased()
    return places.map { folder.resolving($0).lowercased() }.contains {
      wanted.isInside($0) || $0.isInside(wanted)
    }
  }
}
