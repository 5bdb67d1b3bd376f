internal import CEaselKernels
import EaselGeometry

/// Works out how much of each pixel an outline covers.
///
/// Each edge adds its signed area to the cells that it passes, and marks their tiles. Summing the
/// marked tiles from left to right gives exact coverage; between them nothing changes, so nothing
/// is read. A large window is taken in bands of strips, which bounds the memory for cells.
struct ScanConverter: ~Copyable {
  /// A tile's cells take 256 bytes.
  private static let mostTilesInBand: Int = 20_000

  private let kernels: Kernels
  private var edgeList: EdgeList = EdgeList()
  private var cells: ScratchBuffer<Int32> = ScratchBuffer()
  private var touched: ScratchBuffer<UInt8> = ScratchBuffer()
  private var edgesByBand: ScratchBuffer<EaselEdge> = ScratchBuffer()

  init(kernels: Kernels) { self.kernels = kernels }

  /// Replaces `coverage` with that of `outline` within `window`.
  mutating func convert(_ outline: Outline, in window: Window, into coverage: inout Coverage) {
    coverage.removeAll()
    edgeList.build(outline.path, transform: outline.transform, bounds: outline.bounds, in: window)
    let stride: Int = (window.columns + 8) & ~7
    let bandHeight: Int = min(window.strips, Self.mostTilesInBand / stride)
    cells.pad(to: 64 * stride * bandHeight, with: 0)
    touched.pad(to: stride * bandHeight, with: 0)
    var grid: EaselGrid = EaselGrid(
      cells: cells.start, touched: touched.start, columns: Int32(window.columns),
      stride: Int32(stride), firstStrip: 0, strips: Int32(bandHeight), left: Int32(window.left),
      top: Int32(window.top))

    if bandHeight == window.strips {
      return scan(edgeList.edges.start, edgeList.edges.count, on: grid, outline.style, &coverage)
    }
    let starts: [Int] = sortEdges(bandHeight: bandHeight, strips: window.strips)
    for band in 0..<starts.count - 1 where starts[band] < starts[band + 1] {
      grid.firstStrip = Int32(band * bandHeight)
      grid.strips = Int32(min(bandHeight, window.strips - band * bandHeight))
      scan(
        edgesByBand.start + starts[band], starts[band + 1] - starts[band], on: grid, outline.style,
        &coverage)
    }
  }

  private func scan(
    _ edges: UnsafePointer<EaselEdge>, _ count: Int, on grid: EaselGrid, _ style: FillStyle,
    _ coverage: inout Coverage
  ) {
    withUnsafePointer(to: grid) { pointer in
      let tiles: Int = min(
        kernels.table.accumulate(pointer, edges, count), Int(grid.stride * grid.strips))
      coverage.append(atMostTiles: tiles, runs: 2 * tiles) {
        kernels.table.resolve(pointer, style.isEOFilled, style.isAntialiased, $0)
      }
    }
  }

  /// Lists each edge under every band that it passes, and gives where the lists start and end.
  private mutating func sortEdges(bandHeight: Int, strips: Int) -> [Int] {
    let lastBand: Int = (strips - 1) / bandHeight
    let bandOfStrip: [Int] = (0...strips).map { min($0 / bandHeight, lastBand) }
    func bands(of edge: EaselEdge) -> ClosedRange<Int> {
      let top: Int = Int(min(edge.y0, edge.y1)) / Window.tileSide
      let bottom: Int = Int(max(edge.y0, edge.y1)) / Window.tileSide
      return bandOfStrip[top]...bandOfStrip[bottom]
    }
    var starts: [Int] = Array(repeating: 0, count: lastBand + 2)
    for index in 0..<edgeList.edges.count {
      for band in bands(of: edgeList.edges[index]) { starts[band + 1] += 1 }
    }
    for band in 0...lastBand { starts[band + 1] += starts[band] }
    edgesByBand.pad(to: starts[lastBand + 1], with: EaselEdge())
    var next: [Int] = starts
    for index in 0..<edgeList.edges.count {
      let edge: EaselEdge = edgeList.edges[index]
      for band in bands(of: edge) {
        edgesByBand[next[band]] = edge
        next[band] += 1
      }
    }
    return starts
  }
}
