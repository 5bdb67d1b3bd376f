import EaselDrawing
import EaselGeometry

/// Turns each drawing of a series into the pixels that have changed.
///
/// A layer that lies under a change, and has not changed itself, is drawn once and kept as pixels.
/// So moving something over shadows and blurs does not work them out again.
package struct Repainter: Sendable {
  private struct CachedLayer {
    let layer: Drawing.Command
    let picture: Drawing.Command
    let area: Double
  }

  /// In pixels, for all the layers kept.
  private static let greatestArea: Double = 12_000_000

  private let scale: CGFloat
  private var last: Drawing?
  /// By the index of the command.
  private var kept: [Int: CachedLayer] = [:]

  package init(scale: CGFloat) { self.scale = scale }

  /// Nil if nothing has changed.
  package mutating func patch(for drawing: Drawing) throws(RasterError) -> Patch? {
    let old = last
    last = drawing
    kept = kept.filter {
      $0.key < drawing.commands.count && drawing.commands[$0.key] == $0.value.layer
    }
    guard let old, old.size == drawing.size else {
      kept = [:]
      return try drawing.patch(since: nil, scale: scale)
    }
    let damage = drawing.damage(since: old)
    var commands = drawing.commands
    for (index, command) in drawing.commands.enumerated() {
      guard case .layer = command.mark, command.blend == .normal, command.bounds.intersects(damage)
      else { continue }
      if kept[index] == nil, index < old.commands.count, old.commands[index] == command {
        kept[index] = try flatten(command, in: drawing.size)
      }
      commands[index] = kept[index]?.picture ?? command
    }
    return try Drawing(size: drawing.size, commands: commands).patch(covering: damage, scale: scale)
  }

  private func flatten(_ command: Drawing.Command, in size: CGSize) throws(RasterError)
    -> CachedLayer?
  {
    let room = Self.greatestArea - kept.values.reduce(0) { $0 + $1.area }
    let own =
      command.bounds.intersection(Box(CGRect(origin: .zero, size: size))).size * scale.native
    let alone = Drawing(
      size: size,
      commands: [Drawing.Command(mark: command.mark, transform: command.transform, clip: nil)])
    guard own.x * own.y <= room, let patch = try alone.patch(covering: command.bounds, scale: scale)
    else { return nil }
    let place = CGRect(
      x: patch.x, y: patch.y, width: patch.bitmap.width, height: patch.bitmap.height)
    let picture = Drawing.Command(
      mark: .image(ImagePattern(DecodedImage(patch.bitmap), in: place), antialiased: false),
      transform: CGAffineTransform(scaleX: 1 / scale, y: 1 / scale), opacity: command.opacity,
      clip: command.clip)
    return CachedLayer(layer: command, picture: picture, area: own.x * own.y)
  }
}
