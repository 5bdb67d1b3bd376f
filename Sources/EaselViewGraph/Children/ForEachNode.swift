/// Keeps a node for each item of a `ForEach` or, in a lazy container, for each that is near the screen.
final class ForEachNode<Data: RandomAccessCollection, ID: Hashable, Content: View>: ScopedNode<
  ForEach<Data, ID, Content>
>
{
  private var nodes: KeyedChildren<ID> = KeyedChildren()
  private var views: [Content] = []
  private var window: ItemWindow?
  /// The items outside the window that would lose state if they were made afresh.
  private var retained: [ID: LazyItemNode<Content>] = [:]

  override func evaluate(_ input: ForEach<Data, ID, Content>, in context: NodeContext) {
    let isScrolling = window?.hasMoved == true
    updateWindow(for: input, in: context)
    let range = window?.range ?? 0..<input.data.count
    var previous = nodes.takeAll()
    views.removeAll(keepingCapacity: true)
    views.reserveCapacity(range.count)
    nodes.reserve(range.count)
    // Following a key path costs more than making a small view.
    let isOwnID = Data.Element.self == ID.self && MemoryLayout.offset(of: input.id) == 0
    // Reading them from `input` for each item would look up its generic type each time.
    let path = input.id
    let content = input.content
    input.data.forEach(atOffsets: range) { item in
      let id = isOwnID ? unsafeBitCast(item, to: ID.self) : item[keyPath: path]
      let known: AnyObject? = previous.count == 0 ? nil : previous.take(id)
      nodes.append(known ?? makeNode(for: id, in: context), for: id)
      views.append(content(item))
    }
    guard window != nil || !retained.isEmpty else { return }
    retainState(of: previous, among: isScrolling ? nil : input)
  }

  override func visit(in context: NodeContext, into elements: inout [Element]) {
    let windowStart = elements.count
    var items: [ItemWindow.Item] = []
    if let window { elements.append(window.leading) }
    for index in 0..<nodes.count {
      let start = elements.count
      let node: _ViewNode<Content> = nodes[index]
      node.update(views[index], in: context, into: &elements)
      if context.environment.marksIdentifiers { mark(elements[start...], as: nodes.keys[index]) }
      if window != nil {
        items.append(
          ItemWindow.Item(
            firstElement: elements[start...].first, elementCount: elements.count - start))
      }
    }
    guard let window else { return }
    window.nested = elements[(windowStart + 1)...].compactMap { $0.traits.omittedItems?.window }
    window.didUpdate(items, isMirrored: context.environment.isRightToLeft)
    elements.append(window.trailing)
  }

  private func updateWindow(for input: ForEach<Data, ID, Content>, in context: NodeContext) {
    guard case .windowed(let axis) = context.childPolicy, input.data.count > 1 else {
      window = nil
      return
    }
    if window?.axis != axis { window = ItemWindow(axis: axis, in: context) }
    window?.resize(to: input.data.count)
    window?.index = { [data = input.data, path = input.id] id in
      guard let id = id.base as? ID, let index = data.firstIndex(where: { $0[keyPath: path] == id })
      else { return nil }
      return data.distance(from: data.startIndex, to: index)
    }
  }

  private func makeNode(for id: ID, in context: NodeContext) -> _ViewNode<Content> {
    switch context.childPolicy {
    case .eager, .deferred: Content._makeNode()
    case .windowed: retained.removeValue(forKey: id) ?? LazyItemNode(in: context)
    case .movable: SubviewSlotNode()
    }
  }

  /// - Parameter changed: Given if its data may have lost some items.
  private func retainState(
    of previous: KeyedChildren<ID>, among changed: ForEach<Data, ID, Content>?
  ) {
    var leaving: [ID] = []
    for (id, object) in previous.remaining {
      guard let node = object as? LazyItemNode<Content>, node.scope.holdsState else { continue }
      retained[id] = node
      leaving.append(id)
    }
    if let changed, !retained.isEmpty {
      let present = Set(
        changed.data.lazy.map { $0[keyPath: changed.id] }.filter(retained.keys.contains))
      retained = retained.filter { present.contains($0.key) }
    }
    for id in leaving { retained[id]?.removeFromScreen() }
  }

  private func mark(_ elements: ArraySlice<Element>, as id: AnyHashable) {
    let isIDModifier = Data.self == CollectionOfOne<ID>.self
    for element in elements where !element.traits[Identifiers.self].contains(id) {
      element.traits[Identifiers.self].append(id)
      if !isIDModifier && element.traits[ImplicitTag.self] == nil {
        element.traits[ImplicitTag.self] = id
      }
    }
  }
}

/// An item in a lazy container. Its scope tells whether anything in it has state to lose.
private final class LazyItemNode<Content: View>: _ViewNode<Content> {
  let scope: Scope
  private let content: _ViewNode<Content> = Content._makeNode()
  private var contentElements: [Element] = []

  init(in context: NodeContext) { scope = Scope(parent: context.scope, graph: context.graph) }

  override func update(_ view: Content, in context: NodeContext, into elements: inout [Element]) {
    var context = context
    context.scope = scope
    contentElements.removeAll(keepingCapacity: true)
    content.update(view, in: context, into: &contentElements)
    elements += contentElements
  }

  func removeFromScreen() {
    for element in contentElements { element.removeFromScreen() }
  }
}

extension RandomAccessCollection {
  fileprivate func forEach(atOffsets offsets: Range<Int>, _ body: (Element) -> Void) {
    // Generic code steps through a range by `Strideable`, which costs more than making a small view.
    if Self.self == Range<Int>.self {
      let first = unsafeBitCast(self, to: Range<Int>.self).lowerBound
      for offset in offsets { body(unsafeBitCast(first + offset, to: Element.self)) }
      return
    }
    var index = index(startIndex, offsetBy: offsets.lowerBound)
    for _ in offsets {
      body(self[index])
      formIndex(after: &index)
    }
  }
}
