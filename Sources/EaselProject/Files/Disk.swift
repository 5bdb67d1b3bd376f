import Foundation

/// A view of the file system that lists each folder once.
final class Disk {
  struct Entry {
    var name: String
    var path: String
    var isFolder: Bool
    var isLink: Bool = false
  }

  private var listings: [String: [Entry]] = [:]
  private var indexes: [String: [String: [Entry]]] = [:]
  private var foundFolders: [String: Entry?] = [:]
  /// The files that `read` has given, in order.
  private(set) var filesRead: [String] = []

  /// A folder's files and folders by name, without hidden ones and broken links.
  func entries(in folder: String) -> [Entry] {
    if let known = listings[folder] { return known }
    let listing = Self.list(folder).sorted { $0.name < $1.name }
    listings[folder] = listing
    return listing
  }

  /// What is at an absolute path, spelled as on the disk. Letter case is ignored, as on a Mac.
  func find(_ path: String) -> Entry? {
    guard path.utf8.count < PATH_MAX, path.hasPrefix("/") else { return nil }
    if let exact = Self.entry(at: path) { return exact }
    guard let folder = findFolder(path.parentFolder) else { return nil }
    if let exact = Self.entry(at: folder.path.appendingName(path.fileName)) { return exact }
    if indexes[folder.path] == nil {
      indexes[folder.path] = Dictionary(grouping: entries(in: folder.path)) { $0.name.lowercased() }
    }
    return indexes[folder.path]?[path.fileName.lowercased()]?.first
  }

  func exists(_ path: String) -> Bool {
    access(path, F_OK) == 0
  }

  /// Visits all that is below `folder`, and enters the folders for which `visit` gives true.
  /// Links come last, and none is followed to a folder that has been entered.
  func walk(_ folder: String, visit: (Entry) -> Bool) {
    var folders = [folder]
    var links: [String] = []
    var entered: Set<String> = []
    while let next = folders.popLast() ?? links.popLast() {
      guard let real = Self.realPath(next), entered.insert(real).inserted else { continue }
      for entry in entries(in: next) where visit(entry) && entry.isFolder {
        if !entry.isLink {
          folders.append(entry.path)
        } else if let destination = Self.realPath(entry.path), !real.isInside(destination) {
          links.append(entry.path)
        }
      }
    }
  }

  /// `folder` and those above it, as far as the top of its repository.
  func foldersUpward(from folder: String) -> [String] {
    var folders = [folder]
    while let last = folders.last, last != "/", !exists(last.appendingName(".git")) {
      folders.append(last.parentFolder)
    }
    return folders
  }

  /// The bytes of a project file, which is added to `filesRead`.
  func read(_ path: String) throws -> Data {
    var status = stat()
    guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
      throw DamagedFile(path: path, reason: "there is no such file")
    }
    guard status.st_size <= ProjectError.fileSizeLimit else {
      throw ProjectError.fileTooLarge(path)
    }
    filesRead.append(path)
    guard let data = FileManager.default.contents(atPath: path) else {
      throw DamagedFile(path: path, reason: "it cannot be opened; check its permissions")
    }
    return data
  }

  static func realPath(_ path: String) -> String? {
    guard let real = realpath(path, nil) else { return nil }
    defer { free(real) }
    return String(cString: real)
  }

  private func findFolder(_ path: String) -> Entry? {
    if let known = foundFolders[path] { return known }
    let found = find(path)
    foundFolders[path] = .some(found)
    return found
  }

  private static func entry(at path: String, isLink: Bool = false) -> Entry? {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    let kind = status.st_mode & S_IFMT
    guard kind == S_IFDIR || kind == S_IFREG else { return nil }
    return Entry(name: path.fileName, path: path, isFolder: kind == S_IFDIR, isLink: isLink)
  }

  private static func list(_ folder: String) -> [Entry] {
    guard let stream = opendir(folder) else { return [] }
    defer { closedir(stream) }
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name)!
    var entries: [Entry] = []
    while let record = readdir(stream) {
      let letters = UnsafeRawPointer(record) + nameOffset
      let name = String(cString: letters.assumingMemoryBound(to: CChar.self))
      guard name.utf8.first != UInt8(ascii: ".") else { continue }
      let path = folder.appendingName(name)
      let kind = Int(record.pointee.d_type)
      if kind == DT_DIR || kind == DT_REG {
        entries.append(Entry(name: name, path: path, isFolder: kind == DT_DIR))
      } else if let entry = entry(at: path, isLink: kind == DT_LNK) {
        entries.append(entry)
      }
    }
    return entries
  }
}
