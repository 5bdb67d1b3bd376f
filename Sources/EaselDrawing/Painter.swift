import EaselGeometry

/// Records a ``Drawing``.
///
/// Copies of a painter add to the same drawing, and each keeps its own transform, opacity and clip.
/// This is where numbers are checked: what is not finite is left out, with a warning.
package struct Painter {
  private final class Recording {
    var commands: [Drawing.Command] = []
  }

  /// From the coordinates of what is painted next to those of the drawing.
  package var transform: CGAffineTransform = .identity
  package var opacity: Double = 1
  package private(set) var clip: Clip?
  private let recording: Recording = Recording()

  package init() {}

  /// All that this painter and its copies have recorded.
  package func drawing(size: CGSize) -> Drawing {
    Drawing(size: size, commands: recording.commands)
  }

  /// Makes `inner` act on what is painted next, before the transform already in force.
  package mutating func concatenate(_ inner: CGAffineTransform) {
    transform = inner.concatenating(transform)
  }

  /// Keeps what is painted next inside `path`. One that is not finite lets nothing through.
  package mutating func clip(to path: Path, style: FillStyle) {
    clip =
      accepts(path.isFinite, "a clip")
      ? Clip(path: path, style: style, transform: transform, outer: clip)
      : Clip(path: Path(), style: style, transform: .identity, outer: clip)
  }

  package func fill(_ path: Path, with paint: Paint, style: FillStyle = FillStyle()) {
    guard !path.isEmpty, accepts(path.isFinite, "a path"), accepts(paint.isFinite, "a gradient")
    else { return }
    record(.fill(path, paint, style))
  }

  package func stroke(_ path: Path, with paint: Paint, style: StrokeStyle, antialiased: Bool = true)
  {
    guard !path.isEmpty, accepts(path.isFinite && style.lineWidth.isFinite, "a stroke"),
      accepts(paint.isFinite, "a gradient")
    else { return }
    record(.stroke(path, paint, style, antialiased: antialiased))
  }

  package func draw(_ image: any ImageSource, in rect: CGRect, antialiased: Bool = true) {
    guard accepts(Path(rect).isFinite, "an image"), !rect.isEmpty else { return }
    record(.image(image, rect.standardized, antialiased: antialiased))
  }

  private func record(_ mark: Drawing.Mark) {
    let opacity: Float = Float(opacity.clamped(to: 0...1))
    guard opacity > 0 else { return }
    recording.commands.append(
      Drawing.Command(mark: mark, transform: transform, opacity: opacity, clip: clip))
  }

  private func accepts(_ isFinite: Bool, _ subject: StaticString) -> Bool {
    if isFinite && transform.isFinite { return true }
    Diagnostics.warn("\(subject) has a NaN or infinite coordinate, so it is left out")
    return false
  }
}
