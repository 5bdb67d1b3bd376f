import SwiftSyntax

extension SyntaxProtocol {
  /// Without the comments and spaces around it.
  var byteRange: Range<Int> {
    let start = positionAfterSkippingLeadingTrivia.utf8Offset
    return start..<max(start, endPositionBeforeTrailingTrivia.utf8Offset)
  }

  /// From its parent outward.
  var ancestors: some Sequence<Syntax> {
    sequence(first: Syntax(self), next: \.parent).dropFirst()
  }

  var identifiers: Set<String> {
    Set(tokens(viewMode: .sourceAccurate).compactMap { $0.identifier?.name })
  }

  /// Its identifiers and operators.
  var referencedNames: Set<String> {
    let operators = tokens(viewMode: .sourceAccurate).filter {
      switch $0.tokenKind {
      case .binaryOperator, .prefixOperator, .postfixOperator: true
      default: false
      }
    }
    return identifiers.union(operators.map(\.text))
  }

  /// The names of the types and extensions around it, from the innermost.
  var enclosingTypeNames: [String] { ancestors.compactMap(\.typeName) }

  /// The name of the type that it declares or extends.
  var typeName: String? {
    if let declaration = self.as(ExtensionDeclSyntax.self) {
      return declaration.extendedType.simpleName
    }
    guard Syntax(self).isProtocol((any DeclGroupSyntax).self) else { return nil }
    return Syntax(self).asProtocol((any NamedDeclSyntax).self)?.name.text
  }

  /// The names that a declaration gives to other code. An extension's are those of its members.
  var declaredNames: [String] {
    let node = Syntax(self)
    if let named = node.asProtocol((any NamedDeclSyntax).self) {
      return [named.name.identifier?.name ?? named.name.text]
    }
    return switch node.as(SyntaxEnum.self) {
    case .variableDecl(let variable): variable.bindings.flatMap(\.pattern.identifiers)
    case .enumCaseDecl(let cases): cases.elements.flatMap(\.name.identifiers)
    case .extensionDecl(let declaration):
      declaration.memberBlock.members.flatMap(\.decl.declaredNames)
    default: []
    }
  }

  /// Its range in a list with commas, with the comma that would be left over without it.
  var rangeWithComma: Range<Int> {
    let hasOwnComma = lastToken(viewMode: .sourceAccurate)?.tokenKind == .comma
    guard !hasOwnComma, let before = previousToken(viewMode: .sourceAccurate),
      before.tokenKind == .comma
    else { return byteRange }
    return before.byteRange.lowerBound..<byteRange.upperBound
  }
}

extension TypeSyntax {
  /// `View` for `SwiftUI.View`, `@preconcurrency View` and `View<T>`.
  var simpleName: String {
    switch self.as(TypeSyntaxEnum.self) {
    case .identifierType(let type): type.name.text
    case .memberType(let type): type.name.text
    case .attributedType(let type): type.baseType.simpleName
    default: trimmedDescription
    }
  }
}

extension AttributeListSyntax {
  var all: [AttributeSyntax] { compactMap { $0.as(AttributeSyntax.self) } }

  func named(_ name: String) -> AttributeSyntax? {
    all.first { $0.attributeName.simpleName == name }
  }
}

extension DeclModifierListSyntax {
  func contains(_ keyword: Keyword) -> Bool {
    contains { $0.name.tokenKind == .keyword(keyword) }
  }
}

extension Range<Int> {
  func strictlyContains(_ other: Range<Int>) -> Bool {
    guard other.isEmpty else { return self != other && contains(other) }
    return lowerBound < other.lowerBound && other.lowerBound < upperBound
  }
}
