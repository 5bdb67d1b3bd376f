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

  package static func unhandled(_ url: URL) {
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
