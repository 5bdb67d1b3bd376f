/// A point given as fractions of a rectangle's width and height, from its top left corner.
public struct UnitPoint: Hashable, Sendable {
  public var x: CGFloat
  public var y: CGFloat

  public init() {
    x = 0
    y = 0
  }
  public init(x: CGFloat, y: CGFloat) {
    self.x = x
    self.y = y
  }

  public static let zero: UnitPoint = UnitPoint()
  public static let topLeading: UnitPoint = UnitPoint(x: 0, y: 0)
  public static let top: UnitPoint = UnitPoint(x: 0.5, y: 0)
  public static let topTrailing: UnitPoint = UnitPoint(x: 1, y: 0)
  public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5)
  public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
  public static let trailing: UnitPoint = UnitPoint(x: 1, y: 0.5)
  public static let bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1)
  public static let bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
  public static let bottomTrailing: UnitPoint = UnitPoint(x: 1, y: 1)

  package func point(in rect: CGRect) -> CGPoint {
    CGPoint(x: rect.origin.x + x * rect.size.width, y: rect.origin.y + y * rect.size.height)
  }

  /// The origin that puts this point of a rectangle of `size` at `position`.
  package func origin(of size: CGSize, at position: CGPoint) -> CGPoint {
    // Zero times an infinite size would be NaN.
    CGPoint(
      x: x == 0 ? position.x : position.x - x * size.width,
      y: y == 0 ? position.y : position.y - y * size.height)
  }
}

extension UnitPoint: Animatable {
  public var animatableData: AnimatablePair<CGFloat, CGFloat> {
    get { AnimatablePair(x, y) }
    set {
      x = newValue.first
      y = newValue.second
    }
  }
}
