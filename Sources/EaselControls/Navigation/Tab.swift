/// A screen of a ``TabView``, with its label and the value that selects it.
public struct Tab<Value: Hashable, Content: View, Label: View>: View {
  private let value: Value?
  private let content: Content
  private let label: Label

  public init(value: Value, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.value = value
    self.content = content()
    self.label = label()
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  where Value == Never {
    value = nil
    self.content = content()
    self.label = label()
  }

  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, value: Value,
    @ViewBuilder content: () -> Content
  ) where Label == EaselViews.Label<Text, Image> {
    self.init(value: value, content: content) {
      Label(title: { Text(titleKey) }, icon: { Image(systemName: systemImage) })
    }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, value: Value,
    @ViewBuilder content: () -> Content
  ) where Label == EaselViews.Label<Text, Image> {
    self.init(value: value, content: content) {
      Label(title: { Text(title) }, icon: { Image(systemName: systemImage) })
    }
  }

  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content
  ) where Value == Never, Label == EaselViews.Label<Text, Image> {
    self.init(content: content) {
      Label(title: { Text(titleKey) }, icon: { Image(systemName: systemImage) })
    }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content
  ) where Value == Never, Label == EaselViews.Label<Text, Image> {
    self.init(content: content) {
      Label(title: { Text(title) }, icon: { Image(systemName: systemImage) })
    }
  }

  public var body: some View {
    VStack { content }.tabItem { label }.trait(key: Tag.self, value: value.map { AnyHashable($0) })
  }
}
