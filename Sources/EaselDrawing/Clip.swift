import EaselGeometry

/// The area inside a path and inside every outer clip.
///
/// Commands under the same clip share one object, so an output can tell by identity which of its
/// work still holds.
package final class Clip: Sendable {
  package let path: Path
  package let style: FillStyle
  /// From the path's coordinates to those of the drawing.
  package let transform: CGAffineTransform
  /// How many clips lie outside this one.
  package let depth: Int
  /// In the drawing's coordinates: a box outside which nothing shows.
  package let bounds: Box
  /// Changes only in `deinit`.
  package private(set) nonisolated(unsafe) var outer: Clip?

  init(path: Path, style: FillStyle, transform: CGAffineTransform, outer: Clip?) {
    self.path = path
    self.style = style
    self.transform = transform
    self.outer = outer
    depth = outer.map { $0.depth + 1 } ?? 0
    bounds = path.hull.applying(transform).intersection(outer?.bounds ?? .everything)
  }

  var outermost: Clip { sequence(first: self, next: \.outer).reduce(self) { $1 } }

  deinit {
    // Letting each clip release the next would overflow the stack on a long chain.
    var next = outer.take()
    while isKnownUniquelyReferenced(&next) { next = next?.outer.take() }
  }
}
