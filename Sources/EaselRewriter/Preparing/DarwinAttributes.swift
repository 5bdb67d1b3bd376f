import SwiftSyntax

/// Removes what only an app's start-up and the Objective-C runtime read.
final class DarwinAttributes: SyntaxVisitor {
  private static let names: Set<String> = [
    "main", "UIApplicationMain", "NSApplicationMain", "objc", "objcMembers", "nonobjc", "IBAction",
    "IBOutlet", "IBDesignable", "IBInspectable", "IBSegueAction",
  ]

  private(set) var edits: [Edit] = []

  init(in tree: SourceFileSyntax) {
    super.init(viewMode: .sourceAccurate)
    walk(tree)
  }

  override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
    if Self.names.contains(node.attributeName.simpleName) {
      edits.append(Edit(node.byteRange, text: ""))
    }
    return .skipChildren
  }

  /// Errors are traced back by their lines, which generated code must not renumber.
  override func visit(_ node: PoundSourceLocationSyntax) -> SyntaxVisitorContinueKind {
    edits.append(Edit(node.byteRange, text: ""))
    return .skipChildren
  }
}
