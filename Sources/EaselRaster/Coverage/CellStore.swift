import Foundation

/// The cells and marks of a band, all zero between uses.
///
/// The memory comes zeroed from the system, so only the pages that edges pass ever become real.
struct CellStore: ~Copyable {
  /// A tile's cells take 256 bytes.
  private static let tiles: Int = 20_000

  /// A small band stays in the cache, and a large one spares many edges from being sorted.
  static func tilesInBand(edges: Int) -> Int { edges < 4_096 ? 4_096 : tiles }

  let cells: UnsafeMutablePointer<Int32>
  let touched: UnsafeMutablePointer<UInt8>
  private let memory: UnsafeMutableRawPointer

  init() {
    memory = calloc(257 * Self.tiles + 64, 1)
    let aligned = memory + (-Int(bitPattern: memory) & 63)
    cells = aligned.bindMemory(to: Int32.self, capacity: 64 * Self.tiles)
    touched = (aligned + 256 * Self.tiles).bindMemory(to: UInt8.self, capacity: Self.tiles)
  }

  deinit { free(memory) }
}
