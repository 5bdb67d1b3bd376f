import Synchronization

/// A kind of data or file, such as `public.png`, in a hierarchy of ever more general kinds.
public struct UTType: Hashable, Sendable, CustomStringConvertible {
  /// The types that the program has declared, by their lowercased identifiers.
  private static let programTypes: Mutex<[String: UTType]> = Mutex([:])

  public let identifier: String
  public let preferredMIMEType: String?
  private let parents: [UTType]
  private let filenameExtensions: [String]

  init(
    declaring identifier: String, _ parents: [UTType], extensions: [String] = [],
    mimeType: String? = nil
  ) {
    self.identifier = identifier
    self.parents = parents
    filenameExtensions = extensions
    preferredMIMEType = mimeType
  }

  /// Nil unless the type is a standard one, or the program has declared it.
  public init?(_ identifier: String) {
    let key = identifier.lowercased()
    let standard = Self.standard.first { $0.identifier == key }
    guard let type = standard ?? Self.programTypes.withLock({ $0[key] }) else { return nil }
    self = type
  }

  /// An unknown extension gives a dynamic type that conforms to `supertype`.
  public init?(filenameExtension: String, conformingTo supertype: UTType = .data) {
    let ending = filenameExtension.lowercased()
    guard !ending.isEmpty, !ending.contains("."), !ending.contains("/") else { return nil }
    self =
      Self.standard.first { $0.filenameExtensions.contains(ending) && $0.conforms(to: supertype) }
      ?? UTType(declaring: "dyn.\(ending)", [supertype], extensions: [ending])
  }

  /// An unknown MIME type gives a dynamic type that conforms to `supertype`.
  public init?(mimeType: String, conformingTo supertype: UTType = .data) {
    let name = mimeType.lowercased()
    guard name.split(separator: "/").count == 2 else { return nil }
    self =
      Self.standard.first { $0.preferredMIMEType == name && $0.conforms(to: supertype) }
      ?? UTType(declaring: "dyn.\(name)", [supertype], mimeType: name)
  }

  /// Declares a type of the program's own. No Info.plist is read, so it has no filename extension.
  public init(exportedAs identifier: String, conformingTo parentType: UTType? = nil) {
    let key = identifier.lowercased()
    if let known = UTType(identifier), parentType.map(known.conforms) ?? true {
      self = known
    } else {
      self.init(declaring: identifier, [parentType ?? .data])
      Self.programTypes.withLock { [self] in $0[key] = self }
    }
  }

  public init(importedAs identifier: String, conformingTo parentType: UTType? = nil) {
    self.init(exportedAs: identifier, conformingTo: parentType)
  }

  /// The type of a file, going by its name.
  init(of file: URL) {
    self = file.isFolder ? .folder : UTType(filenameExtension: file.pathExtension) ?? .data
  }

  public var preferredFilenameExtension: String? { filenameExtensions.first }
  public var isDynamic: Bool { identifier.hasPrefix("dyn.") }
  public var isDeclared: Bool { !isDynamic }
  public var isPublic: Bool { identifier.hasPrefix("public.") }
  public var description: String { identifier }

  /// All that it conforms to, directly or not, apart from itself.
  public var supertypes: Set<UTType> { Set(parents + parents.flatMap(\.supertypes)) }

  public func conforms(to type: UTType) -> Bool { self == type || isSubtype(of: type) }
  public func isSubtype(of type: UTType) -> Bool { parents.contains { $0.conforms(to: type) } }
  public func isSupertype(of type: UTType) -> Bool { type.isSubtype(of: self) }

  public static func == (lhs: UTType, rhs: UTType) -> Bool {
    lhs.identifier.lowercased() == rhs.identifier.lowercased()
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(identifier.lowercased()) }
}
