/// An icon and a title, arranged by the label style.
public nonisolated struct Label<Title: View, Icon: View>: View, ContextualView {
  private let title: Title
  private let icon: Icon

  public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
    self.title = title()
    self.icon = icon()
  }

  @MainActor package func body(in environment: EnvironmentValues) -> some View {
    let styles = environment.labelStyles
    let configuration = LabelStyleConfiguration(
      title: AnyView(title), icon: AnyView(icon))
    // A style that makes a label of its own gets the style outside it.
    (styles.last ?? DefaultLabelStyle()).view(for: configuration)
      .environment(\.labelStyles, styles.dropLast())
  }
}

nonisolated extension Label where Title == Text, Icon == Image {
  public init(_ titleKey: LocalizedStringKey, image name: String) {
    title = Text(titleKey)
    icon = Image(name)
  }

  public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
    title = Text(titleKey)
    icon = Image(systemName: name)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, image name: String) {
    self.title = Text(title)
    icon = Image(name)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage name: String) {
    self.title = Text(title)
    icon = Image(systemName: name)
  }
}

nonisolated extension Label where Title == AnyView, Icon == AnyView {
  public init(_ configuration: LabelStyleConfiguration) {
    title = configuration.title
    icon = configuration.icon
  }
}

/// A way to show a ``Label``.
@MainActor @preconcurrency
public protocol LabelStyle {
  associatedtype Body: View
  typealias Configuration = LabelStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct LabelStyleConfiguration {
  public typealias Title = AnyView
  public typealias Icon = AnyView

  public let title: Title
  public let icon: Icon
}

extension LabelStyle {
  func view(for configuration: Configuration) -> AnyView {
    AnyView(StyleBody(self) { $0.makeBody(configuration: configuration) })
  }
}

nonisolated extension View {
  public func labelStyle<S: LabelStyle>(_ style: S) -> some View {
    transformEnvironment(\.labelStyles) { $0.append(style) }
  }
}

private enum LabelStylesKey: EnvironmentKey, ScreenLocal {
  static var defaultValue: [any LabelStyle] { [] }
}

extension EnvironmentValues {
  /// The innermost last.
  var labelStyles: [any LabelStyle] {
    get { self[LabelStylesKey.self] }
    set { self[LabelStylesKey.self] = newValue }
  }
}
