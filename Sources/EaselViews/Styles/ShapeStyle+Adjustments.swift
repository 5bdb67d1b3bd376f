import EaselDrawing

extension ShapeStyle {
  /// The style with its opacity multiplied by `opacity`.
  @_disfavoredOverload
  public func opacity(_ opacity: Double) -> some ShapeStyle {
    FadedStyle(base: self, opacity: Float(opacity))
  }

  public var secondary: some ShapeStyle { level(1) }
  public var tertiary: some ShapeStyle { level(2) }
  public var quaternary: some ShapeStyle { level(3) }
  public var quinary: some ShapeStyle { level(4) }

  private func level(_ level: Int) -> some ShapeStyle {
    FadedStyle(base: self, opacity: HierarchicalShapeStyle.opacities[level])
  }

  /// The style with its unit points measured in `rect`, in place of the shape's frame.
  public func `in`(_ rect: CGRect) -> some ShapeStyle { AnchoredStyle(base: self, rect: rect) }
}

private struct FadedStyle<Base: ShapeStyle>: ShapeStyle {
  let base: Base
  let opacity: Float

  func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    base._paint(over: frame, in: environment).opacity(opacity)
  }
}

private struct AnchoredStyle<Base: ShapeStyle>: ShapeStyle {
  let base: Base
  let rect: CGRect

  func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    base._paint(over: rect, in: environment)
  }
}

extension ShapeStyle where Self == AnyShapeStyle {
  /// The foreground style, faded.
  public static func opacity(_ opacity: Double) -> some ShapeStyle {
    ForegroundStyle().opacity(opacity)
  }
}
