// SwiftUI's older, underscored way to read the subviews of some content, which many packages use.

public enum _VariadicView {
  public typealias Root = _VariadicView_Root
  public typealias ViewRoot = _VariadicView_ViewRoot
  public typealias UnaryViewRoot = _VariadicView_UnaryViewRoot
  public typealias MultiViewRoot = _VariadicView_MultiViewRoot
  public typealias Children = _VariadicView_Children

  /// Shows what `root` makes of the subviews of `content`.
  public nonisolated struct Tree<Root: _VariadicView_Root, Content> {
    public var root: Root
    public var content: Content

    public init(_ root: Root, @ViewBuilder content: () -> Content) {
      self.root = root
      self.content = content()
    }
  }
}

extension _VariadicView.Tree: View where Root: _VariadicView_ViewRoot, Content: View {
  @MainActor public var body: some View {
    SubviewReader(of: content, policy: .movable) { subviews in
      StyleBody(root) { $0.body(children: _VariadicView_Children(subviews: subviews)) }
    }
  }
}

public protocol _VariadicView_Root {}

public protocol _VariadicView_ViewRoot: _VariadicView_Root {
  associatedtype Body: View

  @MainActor @preconcurrency @ViewBuilder func body(children: _VariadicView.Children) -> Body
}

public protocol _VariadicView_UnaryViewRoot: _VariadicView_ViewRoot {}
public protocol _VariadicView_MultiViewRoot: _VariadicView_ViewRoot {}

public nonisolated struct _VariadicView_Children: RandomAccessCollection, View {
  public nonisolated struct Element: View, Identifiable {
    fileprivate let subview: Subview

    public var id: AnyHashable { subview.id }

    public func id<ID: Hashable>(as type: ID.Type = ID.self) -> ID? {
      subview.element.traits[Identifiers.self].lazy.compactMap { $0.base as? ID }.first
    }

    public subscript<Trait: _ViewTraitKey>(key: Trait.Type) -> Trait.Value {
      subview.element.traits[ViewTrait<Trait>.self]
    }

    @MainActor public var body: some View { subview }
  }

  fileprivate let subviews: [Subview]

  public var startIndex: Int { subviews.startIndex }
  public var endIndex: Int { subviews.endIndex }

  public subscript(index: Int) -> Element { Element(subview: subviews[index]) }

  @MainActor public var body: some View { SubviewsCollection(subviews) }
}

public protocol _ViewTraitKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

private enum ViewTrait<Key: _ViewTraitKey>: LayoutValueKey {
  static var defaultValue: Key.Value { Key.defaultValue }
}

nonisolated extension View {
  public func _trait<K: _ViewTraitKey>(_ key: K.Type, _ value: K.Value) -> some View {
    trait(key: ViewTrait<K>.self, value: value)
  }
}
