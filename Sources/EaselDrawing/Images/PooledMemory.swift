import Foundation
import Synchronization

/// Uninitialised bytes, aligned for any vector, which are kept for reuse when the object goes.
///
/// Fresh memory from the system costs a fault for each page, which can take longer than drawing on it.
package final class PooledMemory: @unchecked Sendable {
  private struct Block: @unchecked Sendable {
    let start: UnsafeMutableRawPointer
    let byteCount: Int
  }

  /// The allocator reuses smaller blocks well enough by itself.
  private static let pooledSizes: ClosedRange<Int> = (64 << 10)...mostKept
  private static let mostKept: Int = 48 << 20
  /// The most recently released last.
  private static let spare: Mutex<[Block]> = Mutex([])

  private let block: Block

  package var start: UnsafeMutableRawPointer { block.start }

  package init(byteCount: Int) {
    let found =
      Self.pooledSizes.contains(byteCount)
      ? Self.spare.withLock { spare in
        spare.lastIndex { (byteCount...byteCount * 3 / 2).contains($0.byteCount) }.map {
          spare.remove(at: $0)
        }
      } : nil
    block =
      found ?? Self.allocate(byteCount)
  }

  /// Huge pages, where the system gives them, need a five-hundredth of the faults.
  private static func allocate(_ byteCount: Int) -> Block {
    let hugePage = 2 << 20
    let isLarge = byteCount >= 2 * hugePage
    let start: UnsafeMutableRawPointer = .allocate(
      byteCount: byteCount, alignment: isLarge ? hugePage : 64)
    if isLarge { madvise(start, byteCount, MADV_HUGEPAGE) }
    return Block(start: start, byteCount: byteCount)
  }

  deinit {
    guard Self.pooledSizes.contains(block.byteCount) else {
      block.start.deallocate()
      return
    }
    Self.spare.withLock { [block] spare in
      spare.append(block)
      while spare.count > 16 || spare.reduce(0, { $0 + $1.byteCount }) > Self.mostKept {
        spare.removeFirst().start.deallocate()
      }
    }
  }
}
