/// A piece of a source file that does not compile, and the text that stands in for it.
///
/// Its offsets count bytes from the start of its scope, so it outlasts edits to the rest of the
/// file.
package struct Replacement: Codable, Equatable, Sendable {
  package enum Kind: String, Codable, Sendable {
    case modifier, view, argument, assignment, value, statement, trap, switchCase, body
    case attribute, propertyWrapper, property, parameter, conformance, enumCase, initializer,
      declaration

    /// Whether it changes what other code can refer to.
    package var changesDeclaration: Bool {
      switch self {
      case .modifier, .view, .argument, .assignment, .value, .statement, .trap, .switchCase, .body:
        false
      default: true
      }
    }
  }

  /// What the text passes to `EaselPlaceholders` when it is reached.
  package var id: Int
  package var kind: Kind
  /// A digest of the declaration that holds it.
  package var scope: String
  package var range: Range<Int>
  package var text: String
  /// Where the first error was, from which larger units are found if this one does not compile.
  package var errorOffset: Int
  /// The line of that error in the user's file, as it is now.
  package var line: Int
  package var message: String
  /// The declarations that went with it. An argument that calls must drop is here as `callee.label`,
  /// so a stored property is both `name` and `Type.name`.
  package var removedNames: [String]
  /// If a declaration of one of these names changes, the original code may compile.
  package var dependencies: Set<String>

  package init(
    id: Int, kind: Kind, scope: String, range: Range<Int>, text: String, errorOffset: Int,
    line: Int, message: String, removedNames: [String], dependencies: Set<String>
  ) {
    self.id = id
    self.kind = kind
    self.scope = scope
    self.range = range
    self.text = text
    self.errorOffset = errorOffset
    self.line = line
    self.message = message
    self.removedNames = removedNames
    self.dependencies = dependencies
  }
}
