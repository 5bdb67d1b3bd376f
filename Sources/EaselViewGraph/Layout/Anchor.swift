/// A place in one view, which a `GeometryProxy` can give in the coordinates of another.
public struct Anchor<Value> {
  /// Which place of a view is meant.
  public struct Source {
    /// Takes the view's size, and the transform from its coordinates to the wanted ones.
    fileprivate let locate: (CGSize, CGAffineTransform) -> Value
  }

  fileprivate let source: Source
  fileprivate let size: CGSize
  fileprivate let toGlobal: CGAffineTransform
}

extension Anchor: Equatable where Value: Equatable {
  public static func == (lhs: Anchor, rhs: Anchor) -> Bool {
    lhs.source.locate(lhs.size, lhs.toGlobal) == rhs.source.locate(rhs.size, rhs.toGlobal)
  }
}

extension Anchor.Source where Value == CGRect {
  public static var bounds: Self { Self { CGRect(origin: .zero, size: $0).applying($1) } }

  public static func rect(_ r: CGRect) -> Self { Self { r.applying($1) } }
}

extension Anchor.Source where Value == CGPoint {
  public static func point(_ p: CGPoint) -> Self { Self { p.applying($1) } }

  public static func unitPoint(_ p: UnitPoint) -> Self {
    Self { p.point(in: CGRect(origin: .zero, size: $0)).applying($1) }
  }

  public static var topLeading: Self { unitPoint(.topLeading) }
  public static var top: Self { unitPoint(.top) }
  public static var topTrailing: Self { unitPoint(.topTrailing) }
  public static var leading: Self { unitPoint(.leading) }
  public static var center: Self { unitPoint(.center) }
  public static var trailing: Self { unitPoint(.trailing) }
  public static var bottomLeading: Self { unitPoint(.bottomLeading) }
  public static var bottom: Self { unitPoint(.bottom) }
  public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }
}

extension GeometryProxy {
  public subscript<T>(anchor: Anchor<T>) -> T {
    anchor.source.locate(anchor.size, anchor.toGlobal.concatenating(toGlobal.inverted()))
  }

  fileprivate var toGlobal: CGAffineTransform {
    space.toGlobal.translatedBy(x: layoutFrame.origin.x, y: layoutFrame.origin.y)
  }
}

nonisolated extension View {
  /// Sets a preference that holds a place in this view.
  public func anchorPreference<A, K: PreferenceKey>(
    key: K.Type = K.self, value: Anchor<A>.Source, transform: @escaping (Anchor<A>) -> K.Value
  ) -> some View {
    transformAnchorPreference(key: key, value: value) { $0 = transform($1) }
  }

  public func transformAnchorPreference<A, K: PreferenceKey>(
    key: K.Type = K.self, value: Anchor<A>.Source,
    transform: @escaping (inout K.Value, Anchor<A>) -> Void
  ) -> some View {
    modifier(
      PreferenceWriter<K> {
        transform(&$0, Anchor(source: value, size: $1.size, toGlobal: $1.toGlobal))
      })
  }
}
