import EaselDrawing

extension Color {
  /// A colour whose components are not known until it is drawn.
  indirect enum Reference: Hashable, Sendable {
    case accent
    case named(String, Bundle?)
    case faded(Color, opacity: Double)
    case lightened(Color)
    case mixed(Color, Color, fraction: Double, Gradient.ColorSpace)
  }

  /// The colour as components for each appearance, by the assets of the current render context.
  ///
  /// - Parameter accent: The accent colour of the environment, if one has been set.
  func dereferenced(accent: Color?) -> Color {
    switch reference {
    case nil: self
    case .accent: accent ?? Assets.current.accentColor
    case .named(let name, let bundle): Assets.current.color(named: name, in: bundle) ?? .clear
    case .faded(let base, let opacity): base.dereferenced(accent: accent).opacity(opacity)
    case .lightened(let base): base.dereferenced(accent: accent).lightened
    case .mixed(let first, let second, let fraction, let space):
      first.dereferenced(accent: accent)
        .mix(with: second.dereferenced(accent: accent), by: fraction, in: space)
    }
  }
}

private enum AccentColorKey: EnvironmentKey {
  static var defaultValue: Color? { nil }
}

extension EnvironmentValues {
  /// What `accentColor(_:)` has set. A new value may itself be made of the old one.
  var accentColor: Color? {
    get { self[AccentColorKey.self] }
    set { self[AccentColorKey.self] = newValue?.dereferenced(accent: accentColor) }
  }
}
