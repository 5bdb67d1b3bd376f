import EaselReplacements
import SwiftSyntax

extension UnitFinder {
  /// - Parameter range: That of the declaration with its semicolon.
  func units(forDeclaration node: Syntax, range: Range<Int>) -> [Unit] {
    if let variable = node.as(VariableDeclSyntax.self) {
      return units(forProperty: variable, range: range)
    }
    let removal = Unit(kind: .declaration, range: range, removedNames: node.declaredNames)
    if let type = node.asProtocol((any DeclGroupSyntax).self) {
      return units(forHeaderOf: type) + [removal]
    }
    if let function = node.as(FunctionDeclSyntax.self), let body = function.body, isIn(body) {
      var units = [unit(forBody: body, of: node, type: function.signature.returnClause?.type)]
      // Without these, another implementation would run and nothing would show it.
      if function.modifiers.contains(.override) || function.name.identifier == nil {
        units.append(Unit(kind: .trap, range: body.byteRange) { "{ \(StandIn.trap($0)) }" })
      }
      return units + [removal]
    }
    if let initializer = node.as(InitializerDeclSyntax.self), let body = initializer.body {
      let parameters = initializer.signature.parameterClause.parameters
      // The compiler may supply another `init()` or `init(from:)` in place of a removed one.
      guard isIn(body), parameters.allSatisfy({ $0.firstName.text == "from" }) else {
        return [removal]
      }
      let trap = Unit(kind: .trap, range: body.byteRange) {
        "{ Swift.fatalError(\(StandIn.trap($0))) }"
      }
      return [trap, removal]
    }
    return [removal]
  }

  func units(forEnumCase element: EnumCaseElementSyntax) -> [Unit] {
    guard element.parent?.as(EnumCaseElementListSyntax.self)?.count != 1 else { return [] }
    return [Unit(kind: .enumCase, range: element.rangeWithComma, removedNames: [element.name.text])]
  }

  /// An attribute of a type or a function, such as a macro that does not exist here.
  func units(forAttribute attribute: AttributeSyntax) -> [Unit] {
    guard let variable = attribute.parent?.parent?.as(VariableDeclSyntax.self),
      variable.bindingSpecifier.tokenKind == .keyword(.var),
      let binding = variable.bindings.first, binding.accessorBlock == nil
    else { return [Unit(kind: .attribute, range: attribute.byteRange)] }
    guard binding.typeAnnotation != nil || binding.initializer != nil else { return [] }
    return [Unit(kind: .propertyWrapper, range: attribute.byteRange) { "@_AbsentWrapper(\($0))" }]
  }

  private func units(forProperty variable: VariableDeclSyntax, range: Range<Int>) -> [Unit] {
    let names = variable.declaredNames
    let owner = variable.enclosingTypeNames.first
    let arguments = owner.map { owner in names.map { "\(owner).\($0)" } } ?? []
    let removal = Unit(kind: .declaration, range: range, removedNames: names + arguments)
    guard let binding = variable.bindings.first, variable.bindings.count == 1,
      let type = binding.typeAnnotation?.type
    else { return [removal] }
    if let accessors = binding.accessorBlock, isIn(accessors), binding.initializer == nil {
      return [unit(forBody: accessors, of: Syntax(variable), type: type), removal]
    }
    guard isIn(binding.initializer) else { return [removal] }
    // These get their initial value only when they are used, or must have one.
    let isLazy =
      owner == nil || variable.modifiers.contains(.static) || variable.modifiers.contains(.lazy)
    if isLazy || !variable.attributes.isEmpty {
      return units(forInitialValueOf: variable) + [removal]
    }
    let declaration = "var \(binding.pattern.trimmed): \(type.trimmed)".filter { !$0.isNewline }
    let computed = Unit(
      kind: .property,
      range: variable.bindingSpecifier.byteRange.lowerBound..<variable.byteRange.upperBound,
      removedNames: arguments
    ) { "\(declaration) { get { \(StandIn.absent($0)) } set { } }" }
    return [computed, removal]
  }

  private func unit(forBody body: some SyntaxProtocol, of declaration: Syntax, type: TypeSyntax?)
    -> Unit
  {
    let isView = type?.isViewType == true
    let label = missingName ?? declaration.enclosingTypeNames.first ?? ""
    return Unit(kind: .body, range: body.byteRange) {
      "{ \(isView ? StandIn.absent($0, label: label, fills: true) : StandIn.absent($0)) }"
    }
  }
}
