import EaselReplacements
import SwiftSyntax

/// A declaration, the header of a type, or a whole file. A replacement holds while the text of its
/// scope is unchanged.
struct Scope {
  let node: Syntax
  let range: Range<Int>
  let digest: String

  /// The names whose declarations bear on an error in this scope.
  func dependencies(ofError message: String) -> Set<String> {
    let types = node.enclosingTypeNames + [node.typeName].compactMap { $0 }
    let words = CompilerError.quotedNames(in: message).flatMap { name in
      name.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
    }
    let isMissingName = CompilerError.precision(of: message) == .missingName
    return (isMissingName ? [] : node.referencedNames).union(types + words)
  }
}

/// The scopes of a file.
struct Scopes {
  /// Each comes after those that hold it.
  private var all: [Scope] = []
  private var byDigest: [String: Scope] = [:]

  init(of source: PreparedSource) {
    add(Syntax(source.tree), range: 0..<source.bytes.count, in: source)
    for statement in source.tree.statements {
      addDeclaration(Syntax(statement.item), range: statement.byteRange, in: source)
    }
  }

  subscript(digest: String) -> Scope? { byDigest[digest] }

  func innermost(holding range: Range<Int>) -> Scope {
    all.last { $0.range.lowerBound <= range.lowerBound && range.upperBound <= $0.range.upperBound }
      ?? all[0]
  }

  private mutating func addDeclaration(_ node: Syntax, range: Range<Int>, in source: PreparedSource)
  {
    add(node, range: range, in: source)
    guard let block = node.asProtocol((any DeclGroupSyntax).self)?.memberBlock else { return }
    let headerEnd = max(block.leftBrace.byteRange.upperBound, range.lowerBound)
    add(node, range: range.lowerBound..<headerEnd, in: source)
    for member in block.members {
      addDeclaration(Syntax(member.decl), range: member.byteRange, in: source)
    }
  }

  private mutating func add(_ node: Syntax, range: Range<Int>, in source: PreparedSource) {
    var digest = Digest(node.enclosingTypeNames)
    digest.add(source.bytes[range])
    // Two declarations may have the same text.
    while byDigest[digest.description] != nil { digest.add([]) }
    let scope = Scope(node: node, range: range, digest: digest.description)
    all.append(scope)
    byDigest[scope.digest] = scope
  }
}
