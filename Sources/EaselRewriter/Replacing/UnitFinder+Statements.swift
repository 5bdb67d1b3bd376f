import SwiftSyntax

extension UnitFinder {
  func units(forStatement statement: CodeBlockItemSyntax) -> [Unit] {
    let range = statement.item.byteRange
    if let variable = statement.item.as(VariableDeclSyntax.self) {
      let skipped = Unit(kind: .statement, range: range, removedNames: variable.declaredNames) {
        "let _: Swift.Void = \(StandIn.absent($0))"
      }
      return units(forInitialValueOf: variable) + [skipped]
    }
    if statement.item.is(DeclSyntax.self) {
      return units(forDeclaration: Syntax(statement.item), range: statement.byteRange)
    }
    if let units = units(forInitializing: statement) { return units }
    let (label, fills) = placeholder(
      for: Syntax(statement.item.as(ReturnStmtSyntax.self)?.expression) ?? Syntax(statement))
    let isView = statement.isInViewCode
    let call = { isView ? StandIn.absent($0, label: label, fills: fills) : StandIn.absent($0) }
    // What follows a guard relies on it.
    let isGuard = statement.item.is(GuardStmtSyntax.self)
    let end =
      isGuard ? statement.parent?.byteRange.upperBound ?? range.upperBound : range.upperBound
    let keyword = isGuard || statement.leavesFunction ? "return " : ""
    var units = [Unit(kind: .statement, range: range.lowerBound..<end) { keyword + call($0) }]
    // Code that would always trap is better removed, so that its callers become placeholders.
    if statement.isInBranchOfFunction && !isView {
      units.append(
        Unit(kind: .trap, range: range.lowerBound..<end) { keyword + StandIn.absentValue($0) })
    }
    return units
  }

  /// An empty value of the declared type, if the error is in the initial value.
  func units(forInitialValueOf variable: VariableDeclSyntax) -> [Unit] {
    let binding = variable.bindings.first { $0.typeAnnotation != nil && isIn($0.initializer) }
    guard let value = binding?.initializer?.value else { return [] }
    return [Unit(kind: .value, range: value.byteRange, text: StandIn.absent)]
  }

  func units(forParameter parameter: FunctionParameterSyntax) -> [Unit] {
    guard let value = parameter.defaultValue?.value else { return [] }
    if isIn(value) { return [Unit(kind: .value, range: value.byteRange, text: StandIn.absent)] }
    // Without the whole function, a call that leaves this out might find another overload.
    let function = parameter.ancestors.first { $0.is(DeclSyntax.self) }
    let callee = function?.declaredNames.first ?? parameter.enclosingTypeNames.first ?? ""
    let removed = [
      (parameter.secondName ?? parameter.firstName).text, "\(callee).\(parameter.firstName.text)",
    ]
    return [Unit(kind: .parameter, range: parameter.byteRange, removedNames: removed)]
  }

  /// A trait of a `#Preview`, an option of a container, or an argument whose parameter has been removed.
  func units(forArgument argument: LabeledExprSyntax) -> [Unit] {
    let owner = argument.parent?.parent
    if owner?.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview" {
      guard isIn(argument.expression), argument.label?.text ?? "traits" == "traits" else {
        return []
      }
      return [Unit(kind: .value, range: argument.expression.byteRange, text: StandIn.absent)]
    }
    guard let label = argument.label?.text, let call = owner?.as(FunctionCallExprSyntax.self),
      let callee = call.calleeName
    else { return [] }
    let isRemoved =
      callee == "init"
      ? names.removed.contains(label) : names.removed.contains("\(callee).\(label)")
    if isRemoved { return [Unit(kind: .argument, range: argument.byteRange)] }
    let isOfContainer =
      call.trailingClosure != nil && call.calledExpression.namesType && call.isInViewCode
    guard isOfContainer, isIn(argument.expression), missingName != nil else { return [] }
    return [Unit(kind: .value, range: argument.expression.byteRange, text: StandIn.absent)]
  }

  /// The pattern of an enum case that has been removed, which can never match.
  func units(forCaseItem item: SwitchCaseItemSyntax) -> [Unit] {
    guard let missingName, names.removed.contains(missingName),
      let items = item.parent?.as(SwitchCaseItemListSyntax.self),
      let wholeCase = items.parent?.parent
    else { return [] }
    return [
      Unit(kind: .switchCase, range: items.count > 1 ? item.rangeWithComma : wholeCase.byteRange)
    ]
  }

  /// Nil unless the statement gives a property its value in an initialiser.
  private func units(forInitializing statement: CodeBlockItemSyntax) -> [Unit]? {
    guard statement.enclosingFunction?.is(InitializerDeclSyntax.self) == true,
      let parts = statement.item.as(SequenceExprSyntax.self).map({ Array($0.elements) }),
      parts.count > 2, parts[1].is(AssignmentExprSyntax.self),
      let name = parts[0].lastToken(viewMode: .sourceAccurate)?.text,
      let type = statement.enclosingTypeNames.first
    else { return nil }
    if names.removed.contains("\(type).\(name.trimmingPrefix("_"))") {
      return [Unit(kind: .assignment, range: statement.item.byteRange) { _ in "do {}" }]
    }
    let value = parts[2].byteRange.lowerBound..<statement.item.byteRange.upperBound
    let whole = Unit(kind: .statement, range: statement.item.byteRange, text: StandIn.absent)
    return value.contains(offset)
      ? [Unit(kind: .value, range: value, text: StandIn.absent), whole] : [whole]
  }
}

extension CodeBlockItemSyntax {
  /// The nearest closure, function or accessor.
  fileprivate var enclosingFunction: Syntax? { ancestors.first(where: \.isFunction) }

  fileprivate var isInBranchOfFunction: Bool {
    guard enclosingFunction?.is(ClosureExprSyntax.self) == false else { return false }
    return ancestors.prefix { !$0.isFunction }.contains { $0.is(CodeBlockItemSyntax.self) }
  }

  /// Whether it is the last of its block, and holds a `return`.
  fileprivate var leavesFunction: Bool {
    guard parent?.as(CodeBlockItemListSyntax.self)?.last == self else { return false }
    return tokens(viewMode: .sourceAccurate).contains {
      $0.tokenKind == .keyword(.return)
        && $0.ancestors.first(where: \.isFunction) == enclosingFunction
    }
  }
}

extension Syntax {
  fileprivate var isFunction: Bool {
    self.is(ClosureExprSyntax.self) || self.is(AccessorBlockSyntax.self)
      || isProtocol((any WithOptionalCodeBlockSyntax).self)
  }
}
