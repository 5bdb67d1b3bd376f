public enum AsyncImagePhase {
  case empty
  case success(Image)
  case failure(any Error)

  public var image: Image? { if case .success(let image) = self { image } else { nil } }
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// The image at an address. Easel reads files and fetches nothing: any other address stays empty, with a warning.
public struct AsyncImage<Content: View>: View {
  private let url: URL?
  private let scale: CGFloat
  private let content: (AsyncImagePhase) -> AnyView
  private var transaction: Transaction = Transaction()
  @State private var phase: AsyncImagePhase = .empty

  public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
  ) {
    self.url = url
    self.scale = scale
    self.transaction = transaction
    self.content = { AnyView(content($0)) }
  }

  public init(url: URL?, scale: CGFloat = 1) where Content == Image {
    self.url = url
    self.scale = scale
    content = {
      $0.image.map { AnyView($0) } ?? AnyView(Color.secondaryBackground)
    }
  }

  public init<I: View, P: View>(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> I,
    @ViewBuilder placeholder: @escaping () -> P
  ) where Content == _ConditionalContent<I, P> {
    self.init(url: url, scale: scale) { (phase: AsyncImagePhase) in
      if let image = phase.image { content(image) } else { placeholder() }
    }
  }

  public var body: some View {
    content(phase).onChange(of: url, initial: true) {
      withTransaction(transaction) { phase = load() }
    }
  }

  private func load() -> AsyncImagePhase {
    guard let url else { return .empty }
    guard url.isFileURL else {
      Diagnostics.warn("the image at \(url) is not fetched; AsyncImage reads only files")
      return .empty
    }
    guard let pixels = RasterImage(contentsOfFile: url.path)?.cgImage else {
      return .failure(CocoaError(.fileReadUnknown))
    }
    return .success(Image(decorative: pixels, scale: scale))
  }
}
