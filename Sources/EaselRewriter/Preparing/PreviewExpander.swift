import EaselReplacements
import SwiftSyntax

/// Finds a file's previews, and expands each `#Preview` where it stands.
///
/// The macro's own expansion would be in another buffer, where errors and traps have no line of the
/// user's.
final class PreviewExpander: SyntaxVisitor {
  private let fileID: String
  private let lines: LineIndex
  private(set) var edits: [Edit] = []
  private(set) var declarations: [PreviewDeclaration] = []

  init(_ tree: SourceFileSyntax, fileID: String, lines: LineIndex) {
    self.fileID = fileID
    self.lines = lines
    super.init(viewMode: .sourceAccurate)
    walk(tree)
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    expand(node)
  }

  override func visit(_ node: MacroExpansionDeclSyntax) -> SyntaxVisitorContinueKind {
    expand(node)
  }

  override func visit(_ node: CodeBlockSyntax) -> SyntaxVisitorContinueKind { .skipChildren }

  override func visit(_ node: InheritedTypeSyntax) -> SyntaxVisitorContinueKind {
    guard node.type.simpleName == "PreviewProvider",
      let type = node.ancestors.first(where: { $0.typeName != nil }),
      !type.is(ProtocolDeclSyntax.self)
    else { return .skipChildren }
    var declaration = PreviewDeclaration(lines: lineRange(from: node, through: type))
    declaration.providerName = type.typeName
    declarations.append(declaration)
    return .skipChildren
  }

  private func lineRange(from first: some SyntaxProtocol, through last: some SyntaxProtocol)
    -> ClosedRange<Int>
  {
    lines.line(at: first.byteRange.lowerBound)...lines.line(at: last.byteRange.upperBound)
  }

  private func expand(_ macro: some FreestandingMacroExpansionSyntax) -> SyntaxVisitorContinueKind {
    guard macro.macroName.text == "Preview" else { return .skipChildren }
    let index = declarations.count { $0.macroIndex != nil }
    var declaration = PreviewDeclaration(lines: lineRange(from: macro.pound, through: macro))
    declaration.macroIndex = index
    declaration.name =
      macro.arguments.first?.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
    declarations.append(declaration)

    // The index stands for the line, so that moving a preview changes no declaration.
    let opening = [
      "private struct __Preview\(index): EaselUI.PreviewRegistry {",
      "nonisolated static var fileID: Swift.String { \(fileID.debugDescription) };",
      "nonisolated static var line: Swift.Int { \(index) };",
      "nonisolated static var column: Swift.Int { 0 };",
      "@MainActor static func makePreview() throws -> EaselUI.Preview { EaselUI.Preview",
    ]
    let name = macro.pound.byteRange.lowerBound..<macro.macroName.byteRange.upperBound
    edits.append(Edit(name, text: opening.joined(separator: " ")))
    // Replacing the last token, where an insertion would do, lets it go when the preview is removed.
    guard let last = macro.lastToken(viewMode: .sourceAccurate), last != macro.macroName else {
      return .skipChildren
    }
    let closing =
      macro.trailingClosure.flatMap { wrapPreviewables(in: $0) ?? wrapReturn(in: $0) } ?? ""
    edits.append(Edit(last.byteRange, text: "\(closing)\(last.text) } }"))
    return .skipChildren
  }

  /// Makes `@Previewable` declarations the properties of a view, whose body is the other statements.
  /// Gives the text that ends that view.
  private func wrapPreviewables(in closure: ClosureExprSyntax) -> String? {
    let marks = closure.statements.map {
      $0.item.as(VariableDeclSyntax.self)?.attributes.named("Previewable")
    }
    guard let last = marks.lastIndex(where: { $0 != nil }),
      let first = closure.statements.dropFirst(last + 1).first
    else { return nil }
    let opening = "{ _previewContent { struct __Previewable: EaselUI.View {"
    edits.append(Edit(closure.leftBrace.byteRange, text: opening))
    edits += marks.compactMap { $0 }.map { Edit($0.byteRange, text: "") }
    edits.append(Edit(insert: "var body: some EaselUI.View { ", at: first.byteRange.lowerBound))
    return " } }; return __Previewable() } "
  }

  /// Takes statements that end in a `return` out of the view builder, and gives the text that ends them.
  private func wrapReturn(in closure: ClosureExprSyntax) -> String? {
    guard closure.statements.last?.item.is(ReturnStmtSyntax.self) == true else { return nil }
    edits.append(Edit(closure.leftBrace.byteRange, text: "{ _previewContent {"))
    return " } "
  }
}
