/// The style that `tint` has set, or else the accent colour.
public struct TintShapeStyle: ShapeStyle {
  public init() {}

  public func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    var plain = environment
    // The tint may be made of `.tint` or `.foreground`, which must not lead back here.
    plain.tintStyle = nil
    plain.foreground = nil
    return (environment.tintStyle ?? AnyShapeStyle(Color.accentColor))._paint(
      over: frame, in: plain)
  }
}

extension ShapeStyle where Self == TintShapeStyle {
  public static var tint: TintShapeStyle { TintShapeStyle() }
}

nonisolated extension View {

  /// Sets the colour of controls, and of the `.tint` style.
  public func tint<S: ShapeStyle>(_ tint: S?) -> some View {
    environment(\.tintStyle, tint.map(AnyShapeStyle.init))
  }

  @_disfavoredOverload
  public func tint(_ tint: Color?) -> some View {
    environment(\.tintStyle, tint.map(AnyShapeStyle.init))
  }

  /// Sets `Color.accentColor`, and makes it the tint.
  public func accentColor(_ accentColor: Color?) -> some View {
    tint(accentColor == nil ? nil : Color.accentColor).environment(\.accentColor, accentColor)
  }
}

private enum TintStyleKey: EnvironmentKey {
  static var defaultValue: AnyShapeStyle? { nil }
}

extension EnvironmentValues {
  package var tintStyle: AnyShapeStyle? {
    get { self[TintStyleKey.self] }
    set { self[TintStyleKey.self] = newValue }
  }
}
