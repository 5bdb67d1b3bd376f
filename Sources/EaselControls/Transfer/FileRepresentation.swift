/// Converts an item to and from a file.
public struct FileRepresentation<Item: Transferable>: TransferRepresentation {
  public typealias Body = Never

  private var format: _TransferFormat

  public init(
    contentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
    exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile,
    importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
  ) {
    self.init(
      importedContentType: contentType, shouldAttemptToOpenInPlace: shouldAttemptToOpenInPlace,
      importing: importing)
    format.exporter = Self(exportedContentType: contentType, exporting: exporting).format.exporter
  }

  /// An exported file is only ever read, so it makes no difference whether it may be opened in place.
  public init(
    exportedContentType: UTType, shouldAllowToOpenInPlace: Bool = false,
    exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile
  ) {
    format = _TransferFormat(contentType: exportedContentType)
    format.exporter = { item in
      let sent = try await exporting(TransferError.cast(item))
      return TransferContent(type: exportedContentType, storage: .file(sent.file))
    }
  }

  /// Unless it is opened in place, the file is a copy that lasts only until `importing` returns.
  public init(
    importedContentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
    importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
  ) {
    format = _TransferFormat(contentType: importedContentType)
    format.importer = { try await $0.withFile(inPlace: shouldAttemptToOpenInPlace, importing) }
  }

  public func _formats(proxying outer: [ObjectIdentifier]) -> [_TransferFormat] { [format] }
}

public struct SentTransferredFile: Sendable {
  public let file: URL
  public let allowAccessingOriginalFile: Bool

  public init(_ file: URL, allowAccessingOriginalFile: Bool = false) {
    self.file = file
    self.allowAccessingOriginalFile = allowAccessingOriginalFile
  }
}

public struct ReceivedTransferredFile: Sendable {
  public let file: URL
  /// Whether it is the file itself, and not a temporary copy.
  public let isOriginalFile: Bool
}
