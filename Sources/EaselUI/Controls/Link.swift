/// A button that asks the environment to open an address.
public struct Link<Label: View>: View {
  private let destination: URL
  private let label: Label
  @Environment(\.openURL) private var openURL: OpenURLAction

  public init(destination: URL, @ViewBuilder label: () -> Label) {
    self.destination = destination
    self.label = label()
  }

  public init(_ titleKey: LocalizedStringKey, destination: URL) where Label == Text {
    self.init(destination: destination) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: URL) where Label == Text {
    self.init(destination: destination) { Text(title) }
  }

  public var body: some View {
    Button(action: { openURL(destination) }, label: { label }).accessibilityAddTraits(.isLink)
  }
}

/// What is done with an address. Easel starts no browser: without a handler, a warning names the address.
public struct OpenURLAction {
  public struct Result: Sendable {
    fileprivate let isForSystem: Bool

    public static let handled: Result = Result(isForSystem: false)
    public static let discarded: Result = Result(isForSystem: false)
    public static let systemAction: Result = Result(isForSystem: true)
  }

  private let handler: (URL) -> Result

  public init(handler: @escaping (URL) -> Result) { self.handler = handler }

  public func callAsFunction(_ url: URL) { if handler(url).isForSystem { Self.unhandled(url) } }

  static func unhandled(_ url: URL) {
    Diagnostics.warn("\(url) was not opened; set the environment's openURL to handle it")
  }
}

private enum OpenURLKey: EnvironmentKey {
  static var defaultValue: OpenURLAction { OpenURLAction { _ in .systemAction } }
}

extension EnvironmentValues {
  public var openURL: OpenURLAction {
    get { self[OpenURLKey.self] }
    set { self[OpenURLKey.self] = newValue }
  }
}
