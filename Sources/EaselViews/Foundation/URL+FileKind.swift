extension URL {
  /// Whether it is a plain file or a link to one. Reading a pipe or a device may never end.
  package var isRegularFile: Bool { fileKind == S_IFREG }

  /// Whether it is a folder or a link to one.
  package var isFolder: Bool { fileKind == S_IFDIR }

  private var fileKind: mode_t? {
    var status = stat()
    return isFileURL && stat(path, &status) == 0 ? status.st_mode & S_IFMT : nil
  }
}
