nonisolated extension View {
  public func overlayPreferenceValue<K: PreferenceKey, V: View>(
    _ key: K.Type = K.self, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (K.Value) -> V
  ) -> some View {
    decorated(.overlay, alignment: alignment, by: key, transform)
  }

  public func backgroundPreferenceValue<K: PreferenceKey, V: View>(
    _ key: K.Type = K.self, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (K.Value) -> V
  ) -> some View {
    decorated(.background, alignment: alignment, by: key, transform)
  }

  /// A reader makes its content only when it is placed, by which time the preference is known.
  private func decorated<K: PreferenceKey, V: View>(
    _ role: DecorationRole, alignment: Alignment, by key: K.Type,
    _ transform: @escaping (K.Value) -> V
  ) -> some View {
    func reader(of element: Element) -> some View {
      GeometryReader { place in
        ZStack { transform(element.preference(key) ?? K.defaultValue) }
          .frame(width: place.size.width, height: place.size.height, alignment: alignment)
      }
    }
    return modifier(Decoration(role, alignment: .center, secondary: .derived(reader)))
  }
}
