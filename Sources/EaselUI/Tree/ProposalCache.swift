/// Answers by the proposal that they answer. Most elements only ever hear one.
struct ProposalCache<Answer> {
  /// Compares bits, so that NaN finds itself.
  private struct Key: Hashable {
    let width: UInt64
    let height: UInt64

    init(_ proposal: ProposedViewSize) {
      width = proposal.width?.native.bitPattern ?? .max
      height = proposal.height?.native.bitPattern ?? .max
    }
  }

  private var first: (key: Key, answer: Answer)?
  private var others: [Key: Answer] = [:]

  subscript(proposal: ProposedViewSize) -> Answer? {
    guard let first else { return nil }
    let key: Key = Key(proposal)
    return first.key == key ? first.answer : others[key]
  }

  mutating func insert(_ answer: Answer, for proposal: ProposedViewSize) {
    if first == nil { first = (Key(proposal), answer) } else { others[Key(proposal)] = answer }
  }
}
