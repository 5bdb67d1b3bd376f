/// Converts an item to and from bytes in memory.
public struct DataRepresentation<Item: Transferable>: TransferRepresentation {
  public typealias Body = Never

  private var format: _TransferFormat

  public init(
    contentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data,
    importing: @escaping @Sendable (Data) async throws -> Item
  ) {
    self.init(exportedContentType: contentType, exporting: exporting)
    format.importer = Self(importedContentType: contentType, importing: importing).format.importer
  }

  public init(
    exportedContentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data
  ) {
    format = _TransferFormat(contentType: exportedContentType)
    format.exporter = { item in
      let data = try await exporting(TransferError.cast(item))
      return TransferContent(type: exportedContentType, storage: .data(data))
    }
  }

  public init(
    importedContentType: UTType, importing: @escaping @Sendable (Data) async throws -> Item
  ) {
    format = _TransferFormat(contentType: importedContentType)
    format.importer = { try await importing($0.data()) }
  }

  public func _formats(proxying outer: [ObjectIdentifier]) -> [_TransferFormat] { [format] }
}
