/// A set of names, lasting as long as its view, under which views can match their geometry.
@propertyWrapper
public struct Namespace: DynamicProperty, Sendable {
  public struct ID: Hashable, Sendable {
    package let board: MatchedSources

    public static func == (lhs: ID, rhs: ID) -> Bool { lhs.board === rhs.board }
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(board)) }
  }

  private var board: State<MatchedSources> = State(wrappedValue: MatchedSources())

  public init() {}

  public var wrappedValue: ID { ID(board: board.wrappedValue) }
}

/// Where the source of each name in a namespace is. Only the main queue may use it.
package final class MatchedSources: @unchecked Sendable {
  package final class Entry {
    /// In global coordinates. It outlasts the source, for the one that takes its place.
    package var frame: CGRect?
    /// The same, for views that follow the source.
    package let published: Tracked<CGRect?> = Tracked(nil)
    package weak var source: AnyObject?
    /// Whether the source is still in the layout.
    package var isPresent: Bool = false
    /// The pass in which it left.
    package var parting: Int = -1
  }

  private var entries: [AnyHashable: Entry] = [:]

  package subscript(name: AnyHashable) -> Entry {
    let entry = entries[name] ?? Entry()
    entries[name] = entry
    return entry
  }
}
