import EaselReplacements
import SwiftSyntax

/// Lists the units that could be replaced to be rid of one error.
///
/// Syntax alone cannot tell which of them will compile. Each is tried in turn.
struct UnitFinder {
  let source: PreparedSource
  let offset: Int
  let message: String
  let names: ModuleNames

  /// From the smallest to the whole file.
  var units: [Unit] {
    let wholeFile = Unit(
      kind: .declaration, range: 0..<source.bytes.count,
      removedNames: source.tree.statements.flatMap(\.item.declaredNames))
    guard let token = source.tree.token(at: AbsolutePosition(utf8Offset: offset)) else {
      return [wholeFile]
    }
    return token.ancestors.flatMap(units(at:)) + [wholeFile]
  }

  var missingName: String? { CompilerError.missingName(in: message) }

  /// Whether the error is in `node`.
  func isIn(_ node: (some SyntaxProtocol)?) -> Bool {
    node.map { ($0.position.utf8Offset..<$0.endPosition.utf8Offset).contains(offset) } ?? false
  }

  private func units(at node: Syntax) -> [Unit] {
    switch node.as(SyntaxEnum.self) {
    case .labeledExpr(let argument): units(forArgument: argument)
    case .switchCaseItem(let item): units(forCaseItem: item)
    case .attribute(let attribute): units(forAttribute: attribute)
    case .inheritedType(let type): units(forInheritedType: type)
    case .enumCaseElement(let element): units(forEnumCase: element)
    case .functionParameter(let parameter): units(forParameter: parameter)
    case .codeBlockItem(let item) where !item.isDeclarationOfFileOrPreview:
      units(forStatement: item)
    case .codeBlockItem(let item): units(forDeclaration: Syntax(item.item), range: item.byteRange)
    case .memberBlockItem(let item): units(forDeclaration: Syntax(item.decl), range: item.byteRange)
    default: node.as(ExprSyntax.self).map(units(forExpression:)) ?? []
    }
  }
}

extension CodeBlockItemSyntax {
  /// Whether it is at the top of the file, or is a `@Previewable` property.
  fileprivate var isDeclarationOfFileOrPreview: Bool {
    parent?.parent?.is(SourceFileSyntax.self) == true
      || item.as(VariableDeclSyntax.self)?.attributes.named("Previewable") != nil
  }
}
