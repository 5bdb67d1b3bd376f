/// One content type of a representation, with its conversions.
///
/// Items are `Any` here, since `some TransferRepresentation` hides which type it is for.
public struct _TransferFormat: Sendable {
  let contentType: UTType
  var importer: (@Sendable (TransferContent) async throws -> Any)?
  var exporter: (@Sendable (Any) async throws -> TransferContent)?
  var canExport: @Sendable (Any) -> Bool = { _ in true }
  var fileName: @Sendable (Any) -> String? = { _ in nil }
  var visibility: TransferRepresentationVisibility = .all
}

struct TransferError: LocalizedError, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }

  var errorDescription: String? { description }

  /// `value` as the type that the caller needs, or else an error that names both types.
  static func cast<Item>(_ value: Any) throws -> Item {
    guard let item = value as? Item else {
      throw TransferError("a representation has \(type(of: value)) where \(Item.self) is needed")
    }
    return item
  }
}
