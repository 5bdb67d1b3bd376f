import SwiftSyntax

// Guesses, from syntax, at where code makes views. A wrong guess costs one more round of compiling.

extension ExprSyntax {
  private static let viewLabels: Set<String> = [
    "destination", "header", "footer", "label", "content",
  ]
  private static let viewTakers: Set<String> = ["overlay", "background", "mask", "AnyView"]

  /// Whether it is a statement of a view builder, or an argument that is usually a view.
  var isWhereViewGoes: Bool {
    if let argument = parent?.as(LabeledExprSyntax.self) {
      if let label = argument.label { return Self.viewLabels.contains(label.text) && isInViewCode }
      let callee = argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calleeName
      return Self.viewTakers.contains(callee ?? "")
    }
    let isStatement =
      parent?.is(CodeBlockItemSyntax.self) == true || parent?.is(ReturnStmtSyntax.self) == true
    return isStatement && isInViewCode
  }
}

extension SyntaxProtocol {
  var isInViewCode: Bool {
    for node in ancestors {
      if node.as(ClosureExprSyntax.self)?.isAction == true { return false }
      if node.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview" {
        return true
      }
      if let function = node.as(FunctionDeclSyntax.self) {
        return function.signature.returnClause?.type.isViewType == true
      }
      if let binding = node.as(PatternBindingSyntax.self), binding.accessorBlock != nil {
        return binding.typeAnnotation?.type.isViewType == true
      }
    }
    return false
  }
}

extension TypeSyntax {
  var isViewType: Bool {
    !identifiers.isDisjoint(with: ["View", "AnyView", "Text", "Image", "ToolbarContent"])
      && !self.is(ArrayTypeSyntax.self)
  }
}

extension FunctionCallExprSyntax {
  /// `Button` for `Button(…)`, and `task` for `view.task { … }`.
  var calleeName: String? {
    calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text
      ?? calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.text
  }
}

extension ClosureExprSyntax {
  private static let actionLabels: Set<String> = ["action", "perform", "get", "set"]
  private static let actionTakers: Set<String> = [
    "Task", "task", "refreshable", "withAnimation", "async", "asyncAfter", "Canvas", "Path",
  ]

  fileprivate var isAction: Bool {
    let label =
      parent?.as(LabeledExprSyntax.self)?.label
      ?? parent?.as(MultipleTrailingClosureElementSyntax.self)?.label
    if let label { return Self.actionLabels.contains(label.text) || label.text.namesEvent }
    guard let call = parent?.as(FunctionCallExprSyntax.self), let name = call.calleeName else {
      return false
    }
    if name == "Button" { return !call.arguments.contains { $0.label?.text == "action" } }
    return Self.actionTakers.contains(name) || name.namesEvent
  }
}

extension String {
  /// Such as `onAppear`.
  fileprivate var namesEvent: Bool { hasPrefix("on") && dropFirst(2).first?.isUppercase == true }
}
