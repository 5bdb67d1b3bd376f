/// A type that says how it is made from data or files, and how it becomes them.
///
///     extension Recipe: Transferable {
///       static var transferRepresentation: some TransferRepresentation {
///         CodableRepresentation(contentType: .json)
///         ProxyRepresentation(exporting: \.title)
///       }
///     }
public protocol Transferable: SendableMetatype {
  associatedtype Representation: TransferRepresentation

  /// The ways to import and export the type, the most faithful first.
  @TransferRepresentationBuilder<Self> static var transferRepresentation: Representation { get }

  /// Takes a dropped file at once. It serves a type that states no representation.
  init?(_droppedFile file: URL)
}

extension Transferable {
  public static func importedContentTypes() -> [UTType] {
    formats().filter { $0.importer != nil }.map(\.contentType)
  }

  public static func exportedContentTypes(visibility: TransferRepresentationVisibility = .all)
    -> [UTType]
  {
    formats().filter { $0.exporter != nil && $0.visibility.includes(visibility) }.map(\.contentType)
  }

  public func importedContentTypes() -> [UTType] { Self.importedContentTypes() }

  public func exportedContentTypes(_ visibility: TransferRepresentationVisibility = .all)
    -> [UTType]
  {
    exportFormats.filter { $0.visibility.includes(visibility) }.map(\.contentType)
  }

  public var suggestedFilename: String? { exportFormats.compactMap { $0.fileName(self) }.first }

  /// With no content type, the first representation that imports is used.
  public init(importing data: Data, contentType: UTType?) async throws {
    let type = contentType ?? Self.importedContentTypes().first ?? .data
    self = try await Self.require(TransferContent(type: type, storage: .data(data)))
  }

  /// With no content type, the file's name gives it.
  public init(importing file: URL, contentType: UTType?) async throws {
    let type = contentType ?? UTType(of: file)
    self = try await Self.require(TransferContent(type: type, storage: .file(file)))
  }

  /// With no content type, the first representation that exports is used.
  public func exported(as contentType: UTType?) async throws -> Data {
    let format = exportFormats.first { contentType.map($0.contentType.conforms) ?? true }
    guard let exporter = format?.exporter else {
      throw TransferError("\(Self.self) has no representation that exports \(contentType ?? .data)")
    }
    return try await exporter(self).data()
  }
}

extension Transferable {
  /// - Parameter outer: The types that this one is a proxy for. A circle of them ends here.
  static func formats(proxying outer: [ObjectIdentifier] = []) -> [_TransferFormat] {
    let own = ObjectIdentifier(Self.self)
    return outer.contains(own) ? [] : transferRepresentation._formats(proxying: outer + [own])
  }

  /// How to make a value from one of `offers`, by the first representation that takes one.
  static func loader(for offers: [TransferContent]) -> (@Sendable () async throws -> Self)? {
    for format in formats() {
      guard let importer = format.importer,
        let offer = offers.first(where: { $0.type.conforms(to: format.contentType) })
      else { continue }
      return { try TransferError.cast(await importer(offer)) }
    }
    return nil
  }

  private static func require(_ content: TransferContent) async throws -> Self {
    guard let load = loader(for: [content]) else {
      throw TransferError("\(Self.self) has no representation that imports \(content.type)")
    }
    return try await load()
  }

  private var exportFormats: [_TransferFormat] {
    Self.formats().filter { $0.exporter != nil && $0.canExport(self) }
  }
}
