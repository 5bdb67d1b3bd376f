/// What `toolbarBackground` and `toolbarColorScheme` ask of one bar.
struct BarAppearance {
  var style: AnyShapeStyle?
  var hidesBackground: Bool = false
  var colorScheme: ColorScheme?

  var isDefault: Bool { style == nil && !hidesBackground && colorScheme == nil }

  /// Of two requests, the first holds.
  func merged(with next: BarAppearance) -> BarAppearance {
    BarAppearance(
      style: style ?? next.style, hidesBackground: hidesBackground || next.hidesBackground,
      colorScheme: colorScheme ?? next.colorScheme)
  }
}

nonisolated extension View {
  /// Gives a bar its colour scheme and its background, which is `standard` unless another is asked for.
  func barAppearance(_ appearance: BarAppearance, standard: Color = .clear) -> some View {
    let style = appearance.style ?? AnyShapeStyle(standard)
    return transformEnvironment(\.colorScheme) { $0 = appearance.colorScheme ?? $0 }
      .background(appearance.hidesBackground ? AnyShapeStyle(.clear) : style)
  }
}
