/// A look for buttons, which keeps the usual way of pressing them.
@MainActor @preconcurrency
public protocol ButtonStyle {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
  public typealias Label = AnyView

  public let role: ButtonRole?
  public let label: Label
  public let isPressed: Bool
}

/// A look for buttons, and the way that they are triggered.
@MainActor @preconcurrency
public protocol PrimitiveButtonStyle {
  associatedtype Body: View
  typealias Configuration = PrimitiveButtonStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct PrimitiveButtonStyleConfiguration {
  public typealias Label = AnyView

  public let role: ButtonRole?
  public let label: Label
  let action: @MainActor () -> Void

  /// Performs the button's action.
  @MainActor @preconcurrency public func trigger() { action() }
}

extension PrimitiveButtonStyle {
  func view(for configuration: Configuration) -> AnyView {
    AnyView(StyleBody(self) { $0.makeBody(configuration: configuration) })
  }
}

nonisolated extension View {
  public func buttonStyle<S: PrimitiveButtonStyle>(_ style: S) -> some View {
    transformEnvironment(\.buttonStyles) { $0.append(style) }
  }

  public func buttonStyle<S: ButtonStyle>(_ style: S) -> some View {
    buttonStyle(PressedStyle(style: style))
  }
}

private nonisolated struct PressedStyle<Style: ButtonStyle>: PrimitiveButtonStyle {
  let style: Style

  @MainActor func makeBody(configuration: Configuration) -> some View {
    Pressable(action: configuration.trigger) { isPressed in
      StyleBody(style) {
        $0.makeBody(
          configuration: ButtonStyleConfiguration(
            role: configuration.role, label: AnyView(HStack { configuration.label }),
            isPressed: isPressed))
      }
    }
  }
}

private enum ButtonStylesKey: EnvironmentKey, ScreenLocal {
  static var defaultValue: [any PrimitiveButtonStyle] { [] }
}

extension EnvironmentValues {
  /// The innermost last.
  var buttonStyles: [any PrimitiveButtonStyle] {
    get { self[ButtonStylesKey.self] }
    set { self[ButtonStylesKey.self] = newValue }
  }
}
