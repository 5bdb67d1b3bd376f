import EaselReplacements
import SwiftSyntax

/// One file with its replacements, to which the compiler's errors add more.
struct FileRewriter {
  /// A unit that has been chosen to answer an error.
  struct Proposal {
    let unit: Unit
    let errorOffset: Int
    let message: String
    let precision: CompilerError.Precision

    var removesDeclarationForMissingName: Bool {
      precision == .missingName && unit.kind.changesDeclaration
    }
  }

  private let source: PreparedSource
  private let scopes: Scopes
  /// Their offsets count from the start of the file.
  private var replacements: [Replacement]

  init(_ file: RewriteRequest.File, conditions: CompilationConditions) {
    let source = PreparedSource(file, conditions: conditions)
    let scopes = Scopes(of: source)
    self.source = source
    self.scopes = scopes
    replacements = file.replacements.compactMap { replacement in
      scopes[replacement.scope].map { replacement.shifted(by: $0.range.lowerBound) }
    }
  }

  var result: RewrittenFile {
    let stored = replacements.map { replacement in
      var stored = replacement.shifted(by: -(scopes[replacement.scope]?.range.lowerBound ?? 0))
      stored.line = source.line(at: replacement.errorOffset)
      return stored
    }
    var outline = source.outline
    let signatures = Signatures(of: source.tree)
    outline.signatures = signatures.digests
    outline.inferredFrom = signatures.inferredFrom
    outline.requirements = signatures.requirements
    return RewrittenFile(
      text: source.header + editedText.text, outline: outline, replacements: stored)
  }

  private var editedText: EditedText {
    EditedText(
      source.bytes, edits: source.edits + replacements.map { Edit($0.range, text: $0.text) })
  }

  /// For each declaration that has errors, the smallest units that answer the most precise of them.
  func proposals(for errors: [CompilerError], names: ModuleNames) -> [Proposal] {
    guard !errors.isEmpty else { return [] }
    let text = editedText
    let all = errors.compactMap { proposal(for: $0, in: text, names: names) }
    return all.filter { proposal in
      let scope = scopes.innermost(holding: proposal.errorOffset..<proposal.errorOffset)
      return !all.contains { other in
        let isInSameScope = scope.node.byteRange.contains(other.errorOffset)
        if isInSameScope && other.precision != proposal.precision {
          return other.precision > proposal.precision
        }
        // A missing name outside the inner unit is missing whatever becomes of that unit.
        return proposal.precision != .missingName
          && proposal.unit.range.strictlyContains(other.unit.range)
      }
    }
  }

  mutating func apply(_ proposals: [Proposal]) {
    for proposal in proposals.sorted(by: { $0.unit.range.count > $1.unit.range.count }) {
      let range = proposal.unit.range
      // An error that is left over comes again in the next round.
      guard canApply(proposal.unit) else { continue }
      let replacement = replacement(for: proposal)
      replacements.removeAll { range == $0.range || range.strictlyContains($0.range) }
      replacements.append(replacement)
    }
  }

  /// False if it has been made already, or would cut into another replacement.
  private func canApply(_ unit: Unit) -> Bool {
    !replacements.contains { other in
      other.range == unit.range
        ? other.kind == unit.kind
        : other.range.overlaps(unit.range) && !unit.range.contains(other.range)
    }
  }

  private func proposal(for error: CompilerError, in text: EditedText, names: ModuleNames)
    -> Proposal?
  {
    let place = text.origin(ofLine: error.line, column: error.column)
    // An error in a replacement calls for the next larger unit.
    let blamed =
      replacements.first { $0.range == place.editedRange }
      ?? placeholder(before: place.offset, lackingMemberIn: error)
    let offset = blamed?.errorOffset ?? place.offset
    let message = blamed?.message ?? error.message
    let finder = UnitFinder(
      source: source, offset: offset, message: message, names: names)
    var units = finder.units[...]
    if let blamed {
      let index = units.firstIndex { $0.range == blamed.range && $0.kind == blamed.kind }
      units =
        index.map { units[($0 + 1)...] }
        ?? units.drop { !$0.range.strictlyContains(blamed.range) }
    }
    return units.first(where: canApply).map {
      // Mending a replacement comes first, since its errors mislead the compiler about the rest.
      let precision = blamed == nil ? error.precision : max(error.precision, .exact)
      return Proposal(unit: $0, errorOffset: offset, message: message, precision: precision)
    }
  }

  /// A placeholder lacks the modifiers of the view that it stands for, such as `resizable`, and has to
  /// take them in.
  private func placeholder(before offset: Int, lackingMemberIn error: CompilerError) -> Replacement?
  {
    guard error.message.contains("'_AbsentView' has no member") else { return nil }
    return replacements.filter { $0.kind == .view && $0.range.upperBound <= offset }
      .max { $0.range.upperBound < $1.range.upperBound }
  }

  private func replacement(for proposal: Proposal) -> Replacement {
    let unit = proposal.unit
    let start = min(unit.range.lowerBound, proposal.errorOffset)
    let scope = scopes.innermost(holding: start..<max(unit.range.upperBound, proposal.errorOffset))
    // A vague error around a replacement comes of that replacement, whose cause is the true one.
    let inner = replacements.first { unit.range.contains($0.range) }
    let message =
      proposal.precision == .vague ? inner?.message ?? proposal.message : proposal.message
    let place = "\(unit.range.lowerBound - scope.range.lowerBound) \(unit.range.count)"
    let id = Int(Digest([source.path, scope.digest, place]).value % 1_000_000_000_000_037)
    return Replacement(
      id: id, kind: unit.kind, scope: scope.digest, range: unit.range, text: unit.text(id),
      errorOffset: proposal.errorOffset, line: 0, message: message,
      removedNames: unit.removedNames, dependencies: scope.dependencies(ofError: message))
  }
}

extension Replacement {
  fileprivate func shifted(by distance: Int) -> Replacement {
    var copy = self
    copy.range = range.lowerBound + distance..<range.upperBound + distance
    copy.errorOffset += distance
    return copy
  }
}
