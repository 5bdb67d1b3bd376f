/// The side that "leading" means. From right to left, every layout is the mirror image.
public enum LayoutDirection: CaseIterable, Hashable, Sendable {
  case leftToRight, rightToLeft
}

/// Whether a shape turns over with the layout direction.
public enum LayoutDirectionBehavior: Hashable, Sendable {
  case fixed
  case mirrors(in: LayoutDirection)

  public static var mirrors: LayoutDirectionBehavior { .mirrors(in: .rightToLeft) }
}

extension EnvironmentValues {
  var isRightToLeft: Bool { layoutDirection == .rightToLeft }
}

extension CGRect {
  /// Exchanges the rectangle's left and right.
  var mirror: CGAffineTransform {
    CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: 2 * origin.x + size.width, ty: 0)
  }
}

extension Shape {
  /// The path as it is painted.
  func path(in rect: CGRect, environment: EnvironmentValues) -> Path {
    layoutDirectionBehavior == .mirrors(in: environment.layoutDirection)
      ? path(in: rect).applying(rect.mirror) : path(in: rect)
  }
}

nonisolated extension View {
  public func layoutDirectionBehavior(_ behavior: LayoutDirectionBehavior) -> some View {
    Flipping(content: self, behavior: behavior)
  }

  /// Turns the view over when the layout runs from right to left.
  public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
    layoutDirectionBehavior(enabled ? .mirrors : .fixed)
  }
}

private nonisolated struct Flipping<Content: View>: ContextualView {
  let content: Content
  let behavior: LayoutDirectionBehavior

  @MainActor func body(in environment: EnvironmentValues) -> some View {
    content.scaleEffect(x: behavior == .mirrors(in: environment.layoutDirection) ? -1 : 1)
  }
}
