import SwiftSyntax

extension UnitFinder {
  /// Views that take only the room that their content needs. Any other is assumed to fill its frame.
  private static let compactViews: Set<String> = [
    "Text", "Label", "Button", "Image", "Toggle", "Link", "ShareLink", "NavigationLink", "Menu",
    "Picker", "DatePicker", "TextField", "Slider", "Stepper", "ProgressView", "LabeledContent",
    "ToolbarItem", "SignInWithAppleButton",
  ]

  /// The modifier that holds the error, and the view so far. Either way the later modifiers stay.
  func units(forExpression expression: ExprSyntax) -> [Unit] {
    let chain = expression.wholeChain
    guard chain.isWhereViewGoes else { return [] }
    let call = expression.as(FunctionCallExprSyntax.self)
    let member = call?.calledExpression.as(MemberAccessExprSyntax.self)
    var units: [Unit] = []
    if let member, let base = member.base, !base.namesType {
      // An error in the base is that base's to answer.
      guard !isIn(base) else { return [] }
      if base.mayBeView {
        let range = member.period.byteRange.lowerBound..<expression.byteRange.upperBound
        units.append(Unit(kind: .modifier, range: range) { "._absentModifier(\($0))" })
      }
    }
    // A whole statement is a unit of another kind.
    let isStatement = expression == chain && chain.parent?.is(LabeledExprSyntax.self) != true
    guard !isStatement, call != nil || expression.isModified || expression == chain else {
      return units
    }
    let (label, fills) = placeholder(for: Syntax(expression))
    units.append(
      Unit(kind: .view, range: expression.byteRange) {
        StandIn.view($0, label: label, fills: fills)
      }
    )
    return units
  }

  /// What the placeholder for some code says, and whether it fills the space that it is offered.
  func placeholder(for node: Syntax) -> (label: String, fills: Bool) {
    let first = node.firstToken(viewMode: .sourceAccurate)
    let root = first?.identifier?.name
    let fills = root.map { !Self.compactViews.contains($0) } ?? false
    return (missingName ?? root ?? first?.text ?? "", fills)
  }
}

extension ExprSyntax {
  /// The expression with all the members and calls that follow it.
  fileprivate var wholeChain: ExprSyntax {
    if let member = parent?.as(MemberAccessExprSyntax.self), member.base == self {
      return ExprSyntax(member).wholeChain
    }
    guard let call = parent?.as(FunctionCallExprSyntax.self), call.calledExpression == self else {
      return self
    }
    return ExprSyntax(call).wholeChain
  }

  /// Whether a method is called on it.
  fileprivate var isModified: Bool {
    guard let member = parent?.as(MemberAccessExprSyntax.self), member.base == self else {
      return false
    }
    return !namesType && member.parent?.is(FunctionCallExprSyntax.self) == true
  }

  var namesType: Bool {
    self.as(DeclReferenceExprSyntax.self)?.baseName.text.first?.isUppercase == true
  }

  /// `self.row()` makes a view and modifies none, except in an extension of SwiftUI's own types.
  fileprivate var mayBeView: Bool {
    trimmedDescription != "self"
      || ["View", "Text", "Image", "Shape"].contains(enclosingTypeNames.first ?? "")
  }
}
