/// What a node inherits from the nodes above it.
@MainActor
struct NodeContext {
  /// How many levels of each kind lie above. Only these can repeat without end, since all other
  /// nesting is spelled out in a type.
  struct Depth {
    var bodies: Int = 0
    var modifiers: Int = 0
    var erasures: Int = 0
  }

  var environment: EnvironmentValues
  let pass: FramePass
  private var depth: Depth = Depth()

  init(environment: EnvironmentValues, pass: FramePass) {
    (self.environment, self.pass) = (environment, pass)
  }

  /// The context one level further down; nil once any branch of the tree has gone too deep.
  func descending(_ kind: WritableKeyPath<Depth, Int>) -> NodeContext? {
    var context: NodeContext = self
    context.depth[keyPath: kind] += 1
    // The root and the innermost built-in views take a few levels that are not the user's.
    if context.depth[keyPath: kind] > NestedTooDeeply.limit + 4 { pass.isTooDeep = true }
    return pass.isTooDeep ? nil : context
  }
}

/// Views contain each other more deeply than Easel will follow.
package struct NestedTooDeeply: Error, Equatable, CustomStringConvertible {
  static let limit: Int = 500

  package var description: String {
    "views are nested more than \(Self.limit) deep, which is the limit; does a view contain itself without end?"
  }
}
