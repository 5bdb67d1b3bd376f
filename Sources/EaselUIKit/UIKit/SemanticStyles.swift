/// A style that stands for one of the system's colours.
protocol SemanticStyle: ShapeStyle {
  var color: UIColor { get }
}

extension SemanticStyle {
  public func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    color.color._paint(over: frame, in: environment)
  }
}

public struct FillShapeStyle: ShapeStyle, SemanticStyle {
  public init() {}

  var color: UIColor { .systemFill }
}

public struct SeparatorShapeStyle: ShapeStyle, SemanticStyle {
  public init() {}

  var color: UIColor { .separator }
}

public struct PlaceholderTextShapeStyle: ShapeStyle, SemanticStyle {
  public init() {}

  var color: UIColor { .placeholderText }
}

public struct LinkShapeStyle: ShapeStyle, SemanticStyle {
  public init() {}

  var color: UIColor { .link }
}

public struct SelectionShapeStyle: ShapeStyle, SemanticStyle {
  public init() {}

  var color: UIColor { .tintColor }
}

public struct WindowBackgroundShapeStyle: ShapeStyle, SemanticStyle {
  public init() {}

  var color: UIColor { .systemBackground }
}

extension ShapeStyle where Self == FillShapeStyle {
  public static var fill: Self { Self() }
}

extension ShapeStyle where Self == SeparatorShapeStyle {
  public static var separator: Self { Self() }
}

extension ShapeStyle where Self == PlaceholderTextShapeStyle {
  public static var placeholder: Self { Self() }
}

extension ShapeStyle where Self == LinkShapeStyle {
  public static var link: Self { Self() }
}

extension ShapeStyle where Self == SelectionShapeStyle {
  public static var selection: Self { Self() }
}

extension ShapeStyle where Self == WindowBackgroundShapeStyle {
  public static var windowBackground: Self { Self() }
}
