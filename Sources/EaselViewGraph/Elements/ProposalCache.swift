/// Answers by the proposal that they answer. Most elements hear only one, and few hear more than six.
package struct ProposalCache<Answer> {
  private static var mostListed: Int { 8 }

  private var first: (key: ProposalKey, answer: Answer)?
  private var listed: [(key: ProposalKey, answer: Answer)] = []
  private var others: [ProposalKey: Answer]?

  package init() {}

  /// How many answers it has beyond the first few.
  var overflowCount: Int { others?.count ?? 0 }
  /// Whether it has far more than any usual layout asks for.
  var isCrowded: Bool { overflowCount > 64 }

  package subscript(proposal: ProposedViewSize) -> Answer? {
    guard let first else { return nil }
    let key = ProposalKey(proposal)
    if first.key == key { return first.answer }
    for entry in listed where entry.key == key { return entry.answer }
    return others?[key]
  }

  package mutating func insert(_ answer: Answer, for proposal: ProposedViewSize) {
    if first == nil {
      first = (ProposalKey(proposal), answer)
    } else if listed.count < Self.mostListed {
      listed.reserveCapacity(4)
      listed.append((ProposalKey(proposal), answer))
    } else {
      others = others ?? [:]
      others?[ProposalKey(proposal)] = answer
    }
  }
}

/// Compares bits, so that NaN finds itself. It stands outside the cache, so that it is not generic.
struct ProposalKey: Hashable {
  private let width: UInt64
  private let height: UInt64

  init(_ proposal: ProposedViewSize) {
    width = proposal.width?.native.bitPattern ?? .max
    height = proposal.height?.native.bitPattern ?? .max
  }
}
