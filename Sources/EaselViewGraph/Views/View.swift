/// A piece of a picture or of an interface, described in terms of other views.
///
///     struct Dot: View {
///       var body: some View { Circle().fill(.red).frame(width: 20, height: 20) }
///     }
@MainActor @preconcurrency
public protocol View {
  associatedtype Body: View

  /// The views that this one is made of.
  @ViewBuilder var body: Body { get }

  /// Makes the node that stands for a view of this type from frame to frame.
  static func _makeNode() -> _ViewNode<Self>
}

extension View {
  @MainActor public static func _makeNode() -> _ViewNode<Self> { CompositeNode() }
}

/// A view that has a node of its own in place of a body.
package nonisolated protocol PrimitiveView: View where Body == Never {}

extension PrimitiveView {
  public var body: Never { preconditionFailure("\(Self.self) has no body to read") }
}

extension Never: View {
  public typealias Body = Never

  public nonisolated var body: Never { self }
}
