import EaselReplacements
import SwiftSyntax

/// Digests of what other code can see of a file's declarations.
struct Signatures {
  private(set) var inferredFrom: [String: Set<String>] = [:]
  private(set) var requirements: Set<String> = []
  private var byName: [String: Digest] = [:]

  init(of file: SourceFileSyntax) {
    for statement in file.statements { add(Syntax(statement.item), within: []) }
  }

  var digests: [String: String] { byName.mapValues(\.description) }

  private mutating func add(_ node: Syntax, within types: [String]) {
    let group = node.asProtocol((any DeclGroupSyntax).self)
    let ownNames =
      node.is(ImportDeclSyntax.self)
      ? [FileOutline.importsKey] : node.typeName.map { [$0] } ?? node.declaredNames
    guard !ownNames.isEmpty || !types.isEmpty else { return }
    let end = group?.memberBlock.position ?? Self.body(of: node)?.position ?? node.endPosition
    let words = node.tokens(viewMode: .sourceAccurate).lazy.prefix { $0.position < end }
    let signature = words.map(\.text).joined(separator: " ")
    for name in ownNames + types { byName[name, default: Digest()].add(signature.utf8) }
    for binding in node.as(VariableDeclSyntax.self)?.bindings ?? []
    where binding.typeAnnotation == nil {
      for name in ownNames { inferredFrom[name, default: []].formUnion(binding.referencedNames) }
    }
    if let members = node.as(ProtocolDeclSyntax.self)?.memberBlock.members {
      requirements.formUnion(members.flatMap(\.decl.declaredNames))
    }
    for member in group?.memberBlock.members ?? [] {
      add(Syntax(member.decl), within: types + ownNames)
    }
  }

  private static func body(of node: Syntax) -> Syntax? {
    if let function = node.asProtocol((any WithOptionalCodeBlockSyntax).self) {
      return function.body.map(Syntax.init)
    }
    let accessors = node.as(VariableDeclSyntax.self)?.bindings.last?.accessorBlock?.accessors
    return accessors?.as(CodeBlockItemListSyntax.self).map(Syntax.init)
  }
}
