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
  package var isRightToLeft: Bool { layoutDirection == .rightToLeft }
}

extension CGRect {
  /// Exchanges the rectangle's left and right.
  package var mirror: CGAffineTransform {
    CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: 2 * origin.x + size.width, ty: 0)
  }
}
