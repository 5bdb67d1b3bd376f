public enum ControlSize: CaseIterable, Comparable, Hashable, Sendable {
  case mini, small, regular, large, extraLarge

  /// Around the label of a bordered button.
  var padding: CGSize {
    self <= .small
      ? CGSize(width: 10, height: 5)
      : self == .regular ? CGSize(width: 12, height: 7) : CGSize(width: 20, height: 15)
  }
  var cornerRadius: CGFloat { self <= .small ? 14 : self == .regular ? 7 : 12 }
}

/// The outline of bordered buttons.
public struct ButtonBorderShape: Equatable, InsettableShape, RectInsettable {
  /// Nil follows the control's size.
  var radius: CGFloat?
  var isCircle: Bool = false
  /// Tells `automatic` from `roundedRectangle`, which looks the same.
  var isAutomatic: Bool = false

  public static let automatic: ButtonBorderShape = ButtonBorderShape(isAutomatic: true)
  public static let roundedRectangle: ButtonBorderShape = ButtonBorderShape()
  public static let capsule: ButtonBorderShape = ButtonBorderShape(radius: 1e6)
  public static let circle: ButtonBorderShape = ButtonBorderShape(isCircle: true)

  public static func roundedRectangle(radius: CGFloat) -> ButtonBorderShape {
    ButtonBorderShape(radius: radius)
  }

  public func path(in rect: CGRect) -> Path {
    isCircle
      ? Circle().path(in: rect)
      : Path(roundedRect: rect, cornerRadius: radius ?? ControlSize.regular.cornerRadius)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape {
    InsetRectShape(base: self, amount: amount)
  }
}

extension Shape where Self == ButtonBorderShape {
  public static var buttonBorder: Self { .automatic }
}

extension EnvironmentValues {
  public var controlSize: ControlSize {
    get { self[ControlSizeKey.self] }
    set { self[ControlSizeKey.self] = newValue }
  }
}

nonisolated extension View {
  /// Sets the size of bordered buttons and of spinners.
  public func controlSize(_ controlSize: ControlSize) -> some View {
    environment(\.controlSize, controlSize)
  }
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
    environment(\.buttonBorderShape, shape)
  }
}

private enum ButtonBorderShapeKey: EnvironmentKey, ScreenLocal {
  static var defaultValue: ButtonBorderShape { .automatic }
}

extension EnvironmentValues {
  var buttonBorderShape: ButtonBorderShape {
    get { self[ButtonBorderShapeKey.self] }
    set { self[ButtonBorderShapeKey.self] = newValue }
  }
}

private enum ControlSizeKey: EnvironmentKey, ScreenLocal {
  static var defaultValue: ControlSize { .regular }
}
