import EaselDrawing

/// A shadow that is part of a style.
public struct ShadowStyle: Equatable, Sendable {
  fileprivate let color: Color
  fileprivate let radius: CGFloat
  fileprivate let offset: CGPoint
  fileprivate let isInner: Bool

  public static func drop(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
    y: CGFloat = 0
  ) -> ShadowStyle {
    ShadowStyle(color: color, radius: radius, offset: CGPoint(x: x, y: y), isInner: false)
  }

  public static func inner(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0,
    y: CGFloat = 0
  ) -> ShadowStyle {
    ShadowStyle(color: color, radius: radius, offset: CGPoint(x: x, y: y), isInner: true)
  }
}

extension ShapeStyle {
  public func shadow(_ style: ShadowStyle) -> some ShapeStyle {
    StyleWithEffects(base: self, shadow: style)
  }

  public func blendMode(_ mode: BlendMode) -> some ShapeStyle {
    StyleWithEffects(base: self, mode: mode)
  }
}

extension ShapeStyle where Self == AnyShapeStyle {
  public static func shadow(_ style: ShadowStyle) -> some ShapeStyle {
    ForegroundStyle().shadow(style)
  }

  public static func blendMode(_ mode: BlendMode) -> some ShapeStyle {
    ForegroundStyle().blendMode(mode)
  }
}

private struct StyleWithEffects<Base: ShapeStyle>: ShapeStyle {
  let base: Base
  var shadow: ShadowStyle?
  var mode: BlendMode?

  func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    base._paint(over: frame, in: environment).addingEffects { steps in
      if let mode { steps.blend = mode.blend }
      guard let shadow else { return }
      guard (shadow.radius + shadow.offset.x + shadow.offset.y).isFinite else {
        return Diagnostics.warn("a shadow has a NaN or infinite length, so it is left out")
      }
      var cast = Effect.Shadow(
        color: shadow.color.rgba(in: environment), radius: shadow.radius, x: shadow.offset.x,
        y: shadow.offset.y)
      cast.hidesContent = true
      cast.isInverted = shadow.isInner
      steps.shadows.append(cast)
    }
  }
}
