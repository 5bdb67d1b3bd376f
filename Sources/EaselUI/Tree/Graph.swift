/// What all the nodes and elements of one tree share. Only the main queue may use it.
final class Graph {
  /// That of the tree which is being updated, or whose input or timers are being handled.
  nonisolated(unsafe) private(set) static var current: Graph?

  let clock: FrameClock
  /// Whether it will draw many frames, so that painting is worth keeping.
  let isLive: Bool
  let presentations: Tracked<[Presentation]> = Tracked([])
  /// What the root is offered.
  let stageSize: Tracked<ProposedViewSize> = Tracked(.unspecified)
  let focus: Focus = Focus()

  // MARK: During a pass

  /// A pass is one update and one placement of the tree.
  var passNumber: Int = 0
  /// Whether the tree is being updated, placed or painted.
  var isBusy: Bool = false
  /// Whether the pass is only for the sake of time having gone by.
  var isTick: Bool = false
  /// Whether every body is evaluated, changed or not.
  var evaluatesAll: Bool = false
  var isTooDeep: Bool = false
  /// That of the pass, before any view has altered it.
  var passTransaction: Transaction = Transaction()
  /// The one in force at the node or element that has been reached.
  private(set) var transaction: Transaction = Transaction()
  /// To be run once all is placed. They may change state.
  var actions: [() -> Void] = []

  // MARK: Between passes

  /// That of the changes which no pass has seen yet.
  var pending: Transaction?
  /// To be visited in the next frame, or evaluated again.
  private(set) var animating: [ObjectIdentifier: (scope: Scope, isStale: Bool)] = [:]
  /// How many of the views' `task`s have not returned.
  var runningTasks: Int = 0
  var spaceWatches: [SpaceWatch] = []
  /// For each view that has yet to be seen, a call that gives true once it has been, and has appeared.
  var unseen: [() -> Bool] = []
  /// Runs a pass.
  var flush: () -> Void = {}
  /// Called when there is a new frame to draw.
  var wake: () -> Void = {}

  init(clock: FrameClock, isLive: Bool) {
    self.clock = clock
    self.isLive = isLive
  }

  var animation: Animation? { transaction.animation }

  /// A pass has one transaction, so changes made under another are worked out before the next is made.
  func prepare(for transaction: Transaction) {
    if let pending, !isBusy, !areSame(pending, transaction) { flush() }
  }

  func noteChange(under transaction: Transaction) {
    guard pending == nil else { return }
    pending = transaction
    wake()
  }

  func with(_ transaction: Transaction, _ body: () -> Void) {
    let outer = self.transaction
    self.transaction = transaction
    body()
    self.transaction = outer
  }

  func asCurrent<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
    let outer = Self.current
    Self.current = self
    defer { Self.current = outer }
    return try body()
  }

  func visitNextFrame(_ scope: Scope, evaluating: Bool = false) {
    let isStale = evaluating || animating[ObjectIdentifier(scope)]?.isStale == true
    animating[ObjectIdentifier(scope)] = (scope, isStale)
  }

  func beginFrame() {
    for (scope, isStale) in animating.values {
      if isStale { scope.markStale() } else { scope.requestVisit() }
    }
    animating.removeAll(keepingCapacity: true)
  }

  func greetNewlySeen() {
    let waiting = unseen
    unseen = []
    unseen += waiting.filter { !$0() }
  }

  func runActions() {
    while !actions.isEmpty {
      let due = actions
      actions = []
      for action in due { action() }
    }
  }
}
