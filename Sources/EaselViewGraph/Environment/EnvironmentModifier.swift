nonisolated extension View {
  /// Sets a value in the environment of this view and of all that it contains.
  public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V)
    -> some View
  {
    modifier(EnvironmentModifier { $0[keyPath: keyPath] = value })
  }

  /// Changes a value in the environment of this view and of all that it contains.
  public func transformEnvironment<V>(
    _ keyPath: WritableKeyPath<EnvironmentValues, V>, transform: @escaping (inout V) -> Void
  ) -> some View {
    modifier(EnvironmentModifier { transform(&$0[keyPath: keyPath]) })
  }

  /// Changes the environment of this view and of all that it contains.
  package func changingEnvironment(_ change: @escaping (inout EnvironmentValues) -> Void)
    -> some View
  {
    modifier(EnvironmentModifier(change: change))
  }

  /// Sets the appearance of the presentation that this view is in, or else of the picture or window.
  public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
    transformPreference(PreferredScheme.self) { $0 = colorScheme ?? $0 }
  }

  public func colorScheme(_ colorScheme: ColorScheme) -> some View {
    modifier(EnvironmentModifier { $0.colorScheme = colorScheme })
  }
}

/// The outermost, last request counts.
package enum PreferredScheme: PreferenceKey {
  package static func reduce(value: inout ColorScheme?, nextValue: () -> ColorScheme?) {
    value = nextValue() ?? value
  }
}

package nonisolated struct EnvironmentModifier: ViewModifier {
  package typealias Body = Never

  let change: (inout EnvironmentValues) -> Void

  package init(change: @escaping (inout EnvironmentValues) -> Void) { self.change = change }

  @MainActor package static func _makeNode<Base: View>(on base: Base.Type) -> _ViewNode<
    ModifiedContent<Base, Self>
  > {
    EnvironmentNode()
  }
}

private final class EnvironmentNode<Base: View>: _ViewNode<
  ModifiedContent<Base, EnvironmentModifier>
>
{
  private let content: _ViewNode<Base> = Base._makeNode()
  private var last:
    (outer: EnvironmentValues, modifier: EnvironmentModifier, inner: EnvironmentValues)?

  override func update(
    _ view: ModifiedContent<Base, EnvironmentModifier>, in context: NodeContext,
    into elements: inout [Element]
  ) {
    var context = context
    let outer = context.environment
    if let last, last.outer.isIdentical(to: outer), areSame(last.modifier, view.modifier) {
      context.environment = last.inner
    } else {
      view.modifier.change(&context.environment)
      if context.childPolicy == .movable {
        context.environment.changesInSubviews.append(view.modifier.change)
      }
      // Handing down the old storage spares the content all work.
      if let last, last.outer.isIdentical(to: outer), last.inner.isSame(as: context.environment) {
        context.environment = last.inner
      }
      last = (outer, view.modifier, context.environment)
    }
    content.update(view.content, in: context, into: &elements)
  }
}
