import EaselGeometry
import Synchronization

/// The buffers that a rasteriser works in. They are kept between pictures, since they start empty
/// and grow to what is drawn.
final class Workspace: @unchecked Sendable {
  private static let spare: Mutex<[Workspace]> = Mutex([])

  var stroker: Stroker = Stroker()
  var converter: ScanConverter = ScanConverter()
  var coverage: Coverage = Coverage()
  var unclipped: Coverage = Coverage()

  static func borrowing<Failure: Error>(_ body: (Workspace) throws(Failure) -> Void) throws(Failure)
  {
    let workspace = spare.withLock { $0.popLast() } ?? Workspace()
    defer { if workspace.isModest { spare.withLock { if $0.count < 16 { $0.append(workspace) } } } }
    try body(workspace)
  }

  /// One that an extreme picture has made large is let go.
  private var isModest: Bool {
    converter.byteCount + coverage.tiles.byteCount + unclipped.tiles.byteCount + 64
      * stroker.outline.points.capacity
      < 16 << 20
  }
}
