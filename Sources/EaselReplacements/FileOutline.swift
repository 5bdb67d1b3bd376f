/// What a source file declares, as written and before any replacement.
package struct FileOutline: Codable, Equatable, Sendable {
  /// The entry of ``signatures`` for the imports, which bear on every name.
  package static let importsKey: String = "import"

  package var previews: [PreviewDeclaration] = []
  /// For each name, a digest of its declarations without their bodies. A type's covers its members.
  package var signatures: [String: String] = [:]
  /// For each property whose type is inferred, the names in its initial value.
  package var inferredFrom: [String: Set<String>] = [:]
  /// The names that its protocols require.
  package var requirements: Set<String> = []
  /// The modules that it imports and that do not exist here.
  package var missingImports: [String] = []

  package init() {}
}

/// A `#Preview`, or a type that conforms to `PreviewProvider`.
package struct PreviewDeclaration: Codable, Equatable, Sendable {
  package let lines: ClosedRange<Int>
  /// The place of a `#Preview` among those of its file, from 0.
  package var macroIndex: Int?
  /// A `#Preview`'s name, if that is a string literal.
  package var name: String?
  package var providerName: String?

  package init(lines: ClosedRange<Int>) { self.lines = lines }
}
