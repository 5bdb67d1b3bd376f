/// The data of a `ForEach` whose items are known only once some content has been made. As a collection it
/// is empty.
package protocol SubviewSource {
  /// What is shown in place of the `ForEach`.
  var substitute: AnyView { get }
}

/// The data of `ForEach(subviews:content:)`.
public struct ForEachSubviewCollection<Content: View>: RandomAccessCollection, SubviewSource {
  package let substitute: AnyView

  public var startIndex: Int { 0 }
  public var endIndex: Int { 0 }

  public subscript(index: Int) -> Subview {
    preconditionFailure("only a ForEach can read these subviews")
  }
}

nonisolated extension ForEach {
  /// A view for each subview of another.
  public init<V: View>(subviews view: V, @ViewBuilder content: @escaping (Subview) -> Content)
  where Data == ForEachSubviewCollection<Content>, ID == Subview.ID, Content: View {
    let group = Group(subviews: view) {
      ForEach<SubviewsCollection, ID, Content>($0, content: content)
    }
    self.init(ForEachSubviewCollection(substitute: AnyView(group)), content: content)
  }
}

final class SubviewForEachNode<Data: RandomAccessCollection, ID: Hashable, Content: View>:
  _ViewNode<ForEach<Data, ID, Content>>
{
  private let substitute: _ViewNode<AnyView> = AnyView._makeNode()

  override func update(
    _ view: ForEach<Data, ID, Content>, in context: NodeContext, into elements: inout [Element]
  ) {
    guard let source = view.data as? any SubviewSource else { return }
    substitute.update(source.substitute, in: context, into: &elements)
  }
}
