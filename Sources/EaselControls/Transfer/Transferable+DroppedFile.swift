/// The standard types that take a dropped file at once: as its `URL`, its path or its `Data`.
private protocol TakesDroppedFile {}

extension URL: TakesDroppedFile {
  public init?(_droppedFile file: URL) { self = file }
}

extension String: TakesDroppedFile {
  public init?(_droppedFile file: URL) { self = file.path }
}

extension Data: TakesDroppedFile {
  public init?(_droppedFile file: URL) {
    do { try self.init(contentsOf: file) } catch {
      Diagnostics.warn("cannot read the dropped file \(file.path): \(error.localizedDescription)")
      return nil
    }
  }
}

/// The representation of a type that has only `init?(_droppedFile:)`.
public struct _DroppedFileRepresentation<Item: Transferable>: TransferRepresentation {
  public var body: FileRepresentation<Item> {
    FileRepresentation(importedContentType: .item, shouldAttemptToOpenInPlace: true) { received in
      guard let item = Item(_droppedFile: received.file) else {
        throw TransferError("\(Item.self) cannot be made from \(received.file.path)")
      }
      return item
    }
  }
}

extension Transferable {
  public init?(_droppedFile file: URL) { nil }

  public static var transferRepresentation: _DroppedFileRepresentation<Self> {
    _DroppedFileRepresentation()
  }

  /// Whether a drop goes through `init?(_droppedFile:)`, and not through the representations.
  static var takesDroppedFile: Bool {
    self is any TakesDroppedFile.Type
      || Representation.self == _DroppedFileRepresentation<Self>.self
  }
}
