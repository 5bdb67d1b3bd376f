nonisolated extension Image {
  public init(uiImage: UIImage) { self.init(uiImage.raster) }

  /// Its pixels, in the light appearance. Nil, for an asset or symbol that is not there.
  package var uiImage: UIImage? {
    switch source {
    case .picture(let picture): UIImage(picture)
    case .drawn(let drawn): UIImage(drawn.image(in: EnvironmentValues()))
    case .asset(let name, let bundle): UIImage(named: name, in: bundle, compatibleWith: nil)
    case .symbol(let name): UIImage(systemName: name)
    }
  }
}

extension ImageRenderer {
  public var uiImage: UIImage? { cgImage.map { UIImage(cgImage: $0, scale: scale) } }
}
