extension UIImage {
  /// Says which variant of an image set is wanted.
  public final class Configuration: Sendable {
    public let traitCollection: UITraitCollection?

    public init(traitCollection: UITraitCollection?) { self.traitCollection = traitCollection }
  }

  /// An image from the assets, at the largest scale that it has, or the file at an absolute path.
  public convenience init?(named name: String) {
    self.init(named: name, in: nil, compatibleWith: nil)
  }

  public convenience init?(
    named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?
  ) {
    let isDark = traitCollection?.userInterfaceStyle == .dark
    guard let found = Assets.image(named: name, in: bundle, scale: 3, isDark: isDark) else {
      return nil
    }
    self.init(copying: found)
  }

  public convenience init?(
    named name: String, in bundle: Bundle?, with configuration: Configuration?
  ) {
    self.init(named: name, in: bundle, compatibleWith: configuration?.traitCollection)
  }

  /// An image that is not there is empty, and gives a warning.
  public convenience init(resource: ImageResource) {
    let found = UIImage(named: resource.name, in: resource.bundle, compatibleWith: nil)
    self.init(copying: found ?? UIImage())
  }

  private convenience init(copying image: UIImage) {
    self.init(cgImage: image.cgImage, scale: image.scale, renderingMode: image.renderingMode)
  }

  /// The scale that a file's name states, such as 2 for `cat@2x.png`.
  static func scale(ofFile path: String) -> CGFloat {
    let stem = URL(filePath: path).deletingPathExtension().lastPathComponent
    return stem.hasSuffix("@3x") ? 3 : stem.hasSuffix("@2x") ? 2 : 1
  }
}
