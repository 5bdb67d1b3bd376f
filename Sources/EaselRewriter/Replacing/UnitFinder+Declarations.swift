import EaselReplacements
import SwiftSyntax

extension UnitFinder {
  /// Requirements of the system's protocols that have a default, and a type with no empty value.
  private static let defaultedRequirements: Set<String> = [
    "animatableData", "sizeThatFits", "spacing", "layoutProperties", "layoutDirectionBehavior",
    "id",
  ]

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
      return units(forBody: body, of: function, type: function.signature.returnClause?.type) + [
        removal
      ]
    }
    if let initializer = node.as(InitializerDeclSyntax.self), let body = initializer.body {
      let parameters = initializer.signature.parameterClause.parameters
      // The compiler may supply another `init()` or `init(from:)` in place of a removed one.
      guard isIn(body), parameters.allSatisfy({ $0.firstName.text == "from" }) else {
        return [removal]
      }
      let trap = Unit(kind: .trap, range: body.byteRange) {
        "{ Swift.fatalError(\(StandIn.absentValue($0))) }"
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
      return units(forBody: accessors, of: variable, type: type) + [removal]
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

  private func units(
    forBody body: some SyntaxProtocol, of declaration: some WithModifiersSyntax, type: TypeSyntax?
  ) -> [Unit] {
    let isView = type?.isViewType == true
    let label = missingName ?? declaration.enclosingTypeNames.first ?? ""
    let empty = Unit(kind: .body, range: body.byteRange) {
      "{ \(isView ? StandIn.absent($0, label: label, fills: true) : StandIn.absent($0)) }"
    }
    let trap = Unit(kind: .trap, range: body.byteRange) { "{ \(StandIn.absentValue($0)) }" }
    return hasSubstitute(declaration) ? [empty, trap] : [empty]
  }

  /// Whether, were it removed, other code might run in its place with nothing to show it: a superclass's,
  /// a protocol's default or an overload.
  private func hasSubstitute(_ declaration: some WithModifiersSyntax) -> Bool {
    let name = declaration.declaredNames.first ?? ""
    let isRequirement =
      names.requirements.contains(name) || Self.defaultedRequirements.contains(name)
    if declaration.modifiers.contains(.override) || isRequirement { return true }
    guard let function = Syntax(declaration).as(FunctionDeclSyntax.self) else { return false }
    let isOperator = function.name.identifier == nil
    let overloads = source.tree.tokens(viewMode: .sourceAccurate).filter {
      $0.text == name && $0.keyPathInParent == \FunctionDeclSyntax.name
    }
    return isOperator || overloads.count > 1
  }
}
