import EaselReplacements
import SwiftSyntax

extension UnitFinder {
  private static let wrappers: Set<String> = [
    "UIViewRepresentable", "UIViewControllerRepresentable",
  ]
  /// For a protocol that the compiler may name, those that bring it with them.
  private static let refinements: [String: [String]] = [
    "Decodable": ["Codable"], "Encodable": ["Codable"], "Equatable": ["Hashable", "Comparable"],
  ]

  func units(forInheritedType inherited: InheritedTypeSyntax) -> [Unit] {
    guard let clause = inherited.parent?.parent?.as(InheritanceClauseSyntax.self) else { return [] }
    if Self.wrappers.contains(inherited.type.simpleName), let unit = unit(forWrapper: clause) {
      return [unit]
    }
    return [removal(of: inherited)]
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
    let blamed = clause.inheritedTypes.filter { named.contains($0.type.simpleName) }
    let others = clause.inheritedTypes.reversed().filter { !named.contains($0.type.simpleName) }
    return (blamed + others).map { removal(of: $0) }
  }

  /// `Any` takes its place, so that the commas are right whichever others go too.
  private func removal(of inherited: InheritedTypeSyntax) -> Unit {
    Unit(kind: .conformance, range: inherited.type.byteRange) { _ in "Any" }
  }

  /// A wrapped UIKit view keeps its properties, and becomes a view whose body is a placeholder.
  private func unit(forWrapper clause: InheritanceClauseSyntax) -> Unit? {
    guard let type = clause.parent?.asProtocol((any DeclGroupSyntax).self),
      !type.is(ProtocolDeclSyntax.self)
    else { return nil }
    let others = clause.inheritedTypes.map(\.type).filter {
      !Self.wrappers.contains($0.simpleName) && $0.simpleName != "View"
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
