import EaselGeometry

/// An image stretched over a rectangle.
package struct ImagePattern: Sendable {
  package let source: any ImageSource
  package let rect: CGRect
  /// Whether an enlarged image's pixels are blended, in place of showing as squares.
  package let isSmooth: Bool

  package init(_ source: any ImageSource, in rect: CGRect, isSmooth: Bool = true) {
    self.source = source
    self.rect = rect.standardized
    self.isSmooth = isSmooth
  }

  var isFinite: Bool {
    (rect.origin.x + rect.origin.y + rect.size.width + rect.size.height).isFinite
  }
}
