/// The subviews of some content. As a view, it shows them all.
public nonisolated struct SubviewsCollection: RandomAccessCollection, View {
  private let subviews: [Subview]

  package init(_ subviews: [Subview]) { self.subviews = subviews }

  public var startIndex: Int { subviews.startIndex }
  public var endIndex: Int { subviews.endIndex }

  public subscript(index: Int) -> Subview { subviews[index] }

  public subscript(bounds: Range<Int>) -> SubviewsCollectionSlice {
    SubviewsCollectionSlice(subviews: subviews[bounds])
  }

  @MainActor public var body: some View { ForEach(subviews) { $0 } }
}

public nonisolated struct SubviewsCollectionSlice: RandomAccessCollection, View {
  fileprivate let subviews: ArraySlice<Subview>

  public var startIndex: Int { subviews.startIndex }
  public var endIndex: Int { subviews.endIndex }

  public subscript(index: Int) -> Subview { subviews[index] }
  public subscript(bounds: Range<Int>) -> Self { Self(subviews: subviews[bounds]) }

  @MainActor public var body: some View { ForEach(subviews) { $0 } }
}

/// The content of `Group(subviews:transform:)`.
public nonisolated struct GroupElementsOfContent<Subviews: View, Content: View>: View {
  fileprivate let subviews: Subviews
  fileprivate let transform: (SubviewsCollection) -> Content

  @MainActor public var body: some View {
    SubviewReader(of: subviews, policy: .movable) { transform(SubviewsCollection($0)) }
  }
}

nonisolated extension Group {
  /// Makes a view from the subviews of another.
  public init<Base: View, Result: View>(
    subviews view: Base, @ViewBuilder transform: @escaping (SubviewsCollection) -> Result
  ) where Content == GroupElementsOfContent<Base, Result> {
    self.init { GroupElementsOfContent(subviews: view, transform: transform) }
  }
}
