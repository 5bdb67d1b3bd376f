/// Bytes of some type on their way into or out of a representation.
struct TransferContent: Sendable {
  enum Storage {
    case data(Data)
    case file(URL)
  }

  let type: UTType
  let storage: Storage

  func data() throws -> Data {
    switch storage {
    case .data(let data): return data
    case .file(let file):
      guard file.isRegularFile else { throw TransferError("there is no file at \(file.path)") }
      return try Data(contentsOf: file)
    }
  }

  /// Lends the content as a file. Unless it is opened in place, that is a copy, which `body` may
  /// move away, and which is otherwise removed afterwards.
  func withFile<Value>(
    inPlace: Bool, _ body: (ReceivedTransferredFile) async throws -> Value
  ) async throws -> Value {
    if inPlace, case .file(let file) = storage {
      return try await body(ReceivedTransferredFile(file: file, isOriginalFile: true))
    }
    let folder = FileManager.default.temporaryDirectory.appending(path: "easel-\(UUID())")
    try FileManager.default.createDirectory(
      at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    defer { try? FileManager.default.removeItem(at: folder) }
    return try await body(ReceivedTransferredFile(file: copy(into: folder), isOriginalFile: false))
  }

  private func copy(into folder: URL) throws -> URL {
    switch storage {
    case .data(let data):
      let copy = folder.appending(path: "Item.\(type.preferredFilenameExtension ?? "data")")
      try data.write(to: copy)
      return copy
    case .file(let file):
      guard file.isRegularFile || file.isFolder else {
        throw TransferError("there is no file at \(file.path)")
      }
      let copy = folder.appending(path: file.lastPathComponent)
      try FileManager.default.copyItem(at: file.resolvingSymlinksInPath(), to: copy)
      return copy
    }
  }
}
