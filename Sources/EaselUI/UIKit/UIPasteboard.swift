import Synchronization

/// The clipboard, which holds only text. In a window it is the desktop's.
public final class UIPasteboard: Sendable {
  public static let general: UIPasteboard = UIPasteboard()

  private let state: Mutex<(text: String?, export: (@Sendable (String) -> Void)?)> = Mutex(
    (nil, nil))

  public var string: String? {
    get { state.withLock { $0.text } }
    set {
      receive(newValue)
      state.withLock { $0.export }?(newValue ?? "")
    }
  }

  public var hasStrings: Bool { string?.isEmpty == false }

  func receive(_ text: String?) { state.withLock { $0.text = text } }

  /// Has all that is copied from now on passed to `export`.
  package func connect(_ export: (@Sendable (String) -> Void)?) {
    state.withLock { $0.export = export }
  }
}
