/// Converts an item by way of another transferable type.
public struct ProxyRepresentation<Item: Transferable, ProxyRepresentation: Transferable>:
  TransferRepresentation
{
  public typealias Body = Never

  private var exporting: (@Sendable (Item) async throws -> ProxyRepresentation)?
  private var importing: (@Sendable (ProxyRepresentation) async throws -> Item)?

  public init(exporting: @escaping @Sendable (Item) async throws -> ProxyRepresentation) {
    self.exporting = exporting
  }

  /// A lone trailing closure that fits either way exports.
  @_disfavoredOverload
  public init(importing: @escaping @Sendable (ProxyRepresentation) async throws -> Item) {
    self.importing = importing
  }

  public init(
    exporting: @escaping @Sendable (Item) async throws -> ProxyRepresentation,
    importing: @escaping @Sendable (ProxyRepresentation) async throws -> Item
  ) {
    self.exporting = exporting
    self.importing = importing
  }

  public func _formats(proxying outer: [ObjectIdentifier]) -> [_TransferFormat] {
    ProxyRepresentation.formats(proxying: outer).map { inner in
      var format = _TransferFormat(contentType: inner.contentType, visibility: inner.visibility)
      if let importing, let importer = inner.importer {
        format.importer = { try await importing(TransferError.cast(importer($0))) }
      }
      if let exporting, let exporter = inner.exporter {
        format.exporter = { try await exporter(exporting(TransferError.cast($0))) }
      }
      return format
    }
  }
}
