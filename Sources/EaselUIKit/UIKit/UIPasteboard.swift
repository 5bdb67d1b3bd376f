import Synchronization

/// The clipboard. In a window its text is the desktop's, while its images stay in the program.
///
/// Setting any property replaces all that it holds.
public final class UIPasteboard: Sendable {
  private struct Item {
    var string: String?
    var url: URL?
    var image: UIImage?
  }

  private struct Contents {
    var items: [Item] = []
    /// What the desktop's clipboard was last known to hold.
    var desktopText: String?
    var export: (@Sendable (String) -> Void)?
  }

  /// Brings a view that reads the clipboard, such as a Paste button, up to date.
  private final class Changes: Observable, Sendable {
    private let registrar: ObservationRegistrar = ObservationRegistrar()

    func observe() { registrar.access(self, keyPath: \.self) }
    func announce() { registrar.withMutation(of: self, keyPath: \.self) {} }
  }

  public static let general: UIPasteboard = UIPasteboard()

  private let contents: Mutex<Contents> = Mutex(Contents())
  private let changes: Changes = Changes()

  package init() {}

  public var string: String? {
    get { strings?.first }
    set { strings = newValue.map { [$0] } }
  }

  public var strings: [String]? {
    get { values(\.string) }
    set { replace(with: newValue?.map(Self.item(of:))) }
  }

  public var url: URL? {
    get { urls?.first }
    set { urls = newValue.map { [$0] } }
  }

  public var urls: [URL]? {
    get { values(\.url) }
    set { replace(with: newValue?.map { Item(string: $0.absoluteString, url: $0) }) }
  }

  public var image: UIImage? {
    get { images?.first }
    set { images = newValue.map { [$0] } }
  }

  public var images: [UIImage]? {
    get { values(\.image) }
    set { replace(with: newValue?.map { Item(image: $0) }) }
  }

  public var hasStrings: Bool { strings?.contains { !$0.isEmpty } == true }
  public var hasURLs: Bool { urls != nil }
  public var hasImages: Bool { images != nil }

  /// Takes the desktop's text, unless that is only what this clipboard gave it.
  package func receive(_ text: String) {
    contents.withLock { contents in
      guard text != contents.desktopText else { return }
      contents.desktopText = text
      contents.items = [Self.item(of: text)]
    }
    changes.announce()
  }

  /// Has all that is copied from now on passed to `export`.
  package func connect(_ export: (@Sendable (String) -> Void)?) {
    contents.withLock { $0.export = export }
  }

  /// Text that is one whole address is a URL too.
  private static func item(of text: String) -> Item {
    let isAddress = text.contains("://") && !text.contains(where: \.isWhitespace)
    return Item(string: text, url: isAddress ? URL(string: text) : nil)
  }

  private func values<Value>(_ value: (Item) -> Value?) -> [Value]? {
    changes.observe()
    let values = contents.withLock { $0.items }.compactMap(value)
    return values.isEmpty ? nil : values
  }

  private func replace(with items: [Item]?) {
    let text = (items ?? []).compactMap(\.string).joined(separator: "\n")
    let export = contents.withLock { contents in
      contents.items = items ?? []
      contents.desktopText = text
      return contents.export
    }
    export?(text)
    changes.announce()
  }
}
