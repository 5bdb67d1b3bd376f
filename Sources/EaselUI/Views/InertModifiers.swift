// Modifiers with no meaning in Easel. They are accepted so that code compiles, and docs/swiftui.md
// lists them.
nonisolated extension View {
  // There is no safe area.
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all)
    -> some View
  { self }
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { self }

  // There is no status bar.
  public func statusBarHidden(_ hidden: Bool = true) -> some View { self }
  public func statusBar(hidden: Bool) -> some View { self }

  // A title shows only in a navigation container.
  public func navigationTitle(_ title: Text) -> some View { self }
  public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { self }
  @_disfavoredOverload public func navigationTitle<S: StringProtocol>(_ title: S) -> some View {
    self
  }
}
