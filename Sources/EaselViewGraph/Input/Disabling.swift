nonisolated extension View {
  /// Greys out the controls in the view, and turns off its gestures and keys. One further in cannot enable them again.
  public func disabled(_ disabled: Bool) -> some View {
    transformEnvironment(\.isEnabled) { $0 = $0 && !disabled }
  }
}

private enum IsEnabledKey: EnvironmentKey, ScreenLocal {
  static var defaultValue: Bool { true }
}

extension EnvironmentValues {
  public var isEnabled: Bool {
    get { self[IsEnabledKey.self] }
    set { self[IsEnabledKey.self] = newValue }
  }
}
