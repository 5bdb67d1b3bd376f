/// Converts an item by its `Codable` conformance, as JSON unless other coders are given.
public struct CodableRepresentation<
  Item: Transferable & Codable, Encoder: TopLevelEncoder & Sendable,
  Decoder: TopLevelDecoder & Sendable
>: TransferRepresentation where Encoder.Output == Data, Decoder.Input == Data {
  public typealias Body = Never

  private let base: DataRepresentation<Item>

  public init(for itemType: Item.Type = Item.self, contentType: UTType)
  where Encoder == JSONEncoder, Decoder == JSONDecoder {
    self.init(contentType: contentType, encoder: JSONEncoder(), decoder: JSONDecoder())
  }

  public init(
    for itemType: Item.Type = Item.self, contentType: UTType, encoder: Encoder, decoder: Decoder
  ) {
    base = DataRepresentation(
      contentType: contentType, exporting: { try encoder.encode($0) },
      importing: { try decoder.decode(Item.self, from: $0) })
  }

  public func _formats(proxying outer: [ObjectIdentifier]) -> [_TransferFormat] {
    base._formats(proxying: outer)
  }
}
