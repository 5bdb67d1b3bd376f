import EaselGeometry

/// A finished picture, as a list of commands from back to front.
///
/// Views and canvases produce one, and every output reads one. It knows no view and no pixel.
package struct Drawing: Sendable {
  /// In points. The picture is the rectangle of this size at the origin.
  package let size: CGSize
  package let commands: [Command]

  package init(size: CGSize, commands: [Command]) {
    (self.size, self.commands) = (size, commands)
  }

  /// What one command puts on the picture. All its numbers are finite.
  package enum Mark: Sendable {
    case fill(Path, Paint, FillStyle)
    case stroke(Path, Paint, StrokeStyle, antialiased: Bool)
    /// An image, stretched over a rectangle.
    case image(any ImageSource, CGRect, antialiased: Bool)
  }

  package struct Command: Sendable {
    package let mark: Mark
    /// From the coordinates of the mark and its paint to those of the drawing.
    package let transform: CGAffineTransform
    /// From 0 to 1.
    package let opacity: Float
    package let clip: Clip?
  }
}
