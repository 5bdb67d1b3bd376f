/// A view for each item of a collection. A view follows its item's identifier from frame to frame.
public nonisolated struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  public var data: Data
  public var content: (Data.Element) -> Content
  let id: KeyPath<Data.Element, ID>
}

nonisolated extension ForEach where Content: View {
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.init(data: data, content: content, id: id)
  }

  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, content: content, id: \.id)
  }

  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data: data, content: content, id: \.self)
  }
}

extension ForEach: View, PrimitiveView where Content: View {
  @MainActor public static func _makeNode() -> _ViewNode<Self> { ForEachNode() }
}

private final class ForEachNode<Data: RandomAccessCollection, ID: Hashable, Content: View>:
  _ViewNode<ForEach<Data, ID, Content>>
{
  private var rows: Companions<ID, _ViewNode<Content>> = Companions()

  override func update(
    _ view: ForEach<Data, ID, Content>, in context: NodeContext, into elements: inout [Element]
  ) {
    var previous: Companions<ID, _ViewNode<Content>> = rows.takeAll()
    for item in view.data {
      let id: ID = item[keyPath: view.id]
      let node: _ViewNode<Content> = previous.take(id) ?? Content._makeNode()
      rows.append(node, for: id)
      node.update(view.content(item), in: context, into: &elements)
    }
  }
}
