import EaselReplacements
import SwiftSyntax

extension UnitFinder {
  private static let wrappers: Set<String> = [
    "UIViewRepresentable", "UIViewControllerRepresentable",
  ]
  /// These show a wrapper whose protocol is hidden behind a type alias.
  private static let wrapperMethods: Set<String> = ["makeUIView", "makeUIViewController"]
  /// For a protocol that the compiler may name, those that bring it with them.
  private static let refinements: [String: [String]] = [
    "Decodable": ["Codable"], "Encodable": ["Codable"], "Equatable": ["Hashable", "Comparable"],
  ]

  func units(forInheritedType inherited: InheritedTypeSyntax) -> [Unit] {
    [unit(forWrapper: inherited) ?? removal(of: inherited)]
  }

  /// For an error at a type's name: the conformances that it may lack something for.
  func units(forHeaderOf type: any DeclGroupSyntax) -> [Unit] {
    guard !isIn(type.memberBlock), !isIn(type.inheritanceClause), !isIn(type.genericWhereClause),
      CompilerError.precision(of: message) != .missingName
    else { return [] }
    if message.contains("has no initializers") {
      return [
        Unit(kind: .initializer, range: type.memberBlock.leftBrace.byteRange) { _ in
          "{ init(_absent: Swift.Never) { Swift.fatalError() };"
        }
      ]
    }
    guard let clause = type.inheritanceClause else { return [] }
    let named = CompilerError.quotedNames(in: message).flatMap {
      [$0] + (Self.refinements[$0] ?? [])
    }
    // Filtering the list itself would make a new tree, with other offsets.
    let inherited = Array(clause.inheritedTypes)
    let blamed = inherited.filter { named.contains($0.type.simpleName) }
    let others = inherited.reversed().filter { !named.contains($0.type.simpleName) }
    return (blamed + others).map { removal(of: $0) }
  }

  /// `Any` takes its place, so that the commas are right whichever others go too.
  private func removal(of inherited: InheritedTypeSyntax) -> Unit {
    Unit(kind: .conformance, range: inherited.type.byteRange) { _ in "Any" }
  }

  /// A wrapped UIKit view keeps its properties, and becomes a view whose body is a placeholder.
  /// Nil for any other type.
  private func unit(forWrapper inherited: InheritedTypeSyntax) -> Unit? {
    guard let clause = inherited.parent?.parent?.as(InheritanceClauseSyntax.self),
      let type = clause.parent?.asProtocol((any DeclGroupSyntax).self),
      !type.is(ProtocolDeclSyntax.self),
      Self.wrappers.contains(inherited.type.simpleName)
        || !Self.wrapperMethods.isDisjoint(with: type.memberBlock.identifiers)
    else { return nil }
    let others = clause.inheritedTypes.map(\.type).filter {
      $0 != inherited.type && !Self.wrappers.contains($0.simpleName) && $0.simpleName != "View"
    }
    let list = (["EaselUI.View"] + others.map(\.trimmedDescription)).joined(separator: ", ")
    let constraints = type.genericWhereClause?.trimmedDescription ?? ""
    let header = ": \(list) \(constraints)".filter { !$0.isNewline }
    let label = type.typeName ?? ""
    let range = clause.byteRange.lowerBound..<type.memberBlock.leftBrace.byteRange.upperBound
    return Unit(kind: .conformance, range: range) {
      let body = StandIn.view($0, label: label, fills: true)
      return "\(header) { public var body: some EaselUI.View { \(body) };"
    }
  }
}
