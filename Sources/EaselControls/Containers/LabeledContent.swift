/// A label, and at the other end of the row a value.
public struct LabeledContent<Label: View, Content: View>: View {
  private let label: Label
  private let content: Content

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.content = content()
    self.label = label()
  }

  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content)
  where Label == Text { self.init(content: content) { Text(titleKey) } }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
  where Label == Text { self.init(content: content) { Text(title) } }

  public init(_ titleKey: LocalizedStringKey, value: some StringProtocol)
  where Label == Text, Content == Text {
    self.init(content: { Text(value) }, label: { Text(titleKey) })
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: some StringProtocol)
  where Label == Text, Content == Text {
    self.init(content: { Text(value) }, label: { Text(title) })
  }

  public init<F: FormatStyle>(_ titleKey: LocalizedStringKey, value: F.FormatInput, format: F)
  where Label == Text, Content == Text, F.FormatInput: Equatable, F.FormatOutput == String {
    self.init(titleKey) { Text(value, format: format) }
  }

  public var body: some View {
    Labelled(label: label, own: Accessibility()) { HStack { content }.foregroundStyle(.secondary) }
  }
}
