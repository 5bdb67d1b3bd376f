/// A shape repeated over the whole frame, in the foreground style. It is drawn as one `Canvas`.
///
///     ShapePattern(Diamond(concavity: 0.5), columns: 7, rows: 12, staggered: true).foregroundStyle(.red)
///
/// There are at most 500 tiles each way.
public struct ShapePattern<Motif: Shape>: View {
  private enum Tiling {
    case counted(columns: Int, rows: Int)
    case sized(CGSize)
  }

  private nonisolated static var mostTiles: Double { 500 }

  private let motif: Motif
  private let tiling: Tiling
  private let spacing: Double
  private let isStaggered: Bool

  /// Divides the frame into whole tiles. Every other row of a staggered pattern has one tile fewer.
  public init(
    _ motif: Motif, columns: Int, rows: Int, spacing: CGFloat = 0, staggered: Bool = false
  ) {
    self.motif = motif
    tiling = .counted(columns: columns, rows: rows)
    self.spacing = spacing
    isStaggered = staggered
  }

  /// Covers the frame with tiles of one size, outwards from one in the middle. The edges cut tiles.
  public init(_ motif: Motif, tileSize: CGSize, spacing: CGFloat = 0, staggered: Bool = false) {
    self.motif = motif
    tiling = .sized(tileSize)
    self.spacing = spacing
    isStaggered = staggered
  }

  public var body: some View {
    Canvas { context, size in context.fill(path(in: size), with: .foreground) }
  }

  /// One path for all tiles, so that a gradient spans them and no seam shows where they touch.
  private func path(in size: CGSize) -> Path {
    let gap = spacing.limited(to: 0...1e6)
    let (across, down): (Line, Line)
    switch tiling {
    case .counted(let columns, let rows):
      across = Line(count: columns, in: size.width, gap: gap)
      down = Line(count: rows, in: size.height, gap: gap)
    case .sized(let tile):
      across = Line(tile: tile.width, in: size.width, gap: gap)
      down = Line(tile: tile.height, in: size.height, gap: gap)
    }
    var path = Path()
    guard across.tile > 0, down.tile > 0 else { return path }
    let tile = motif.path(in: CGRect(x: 0, y: 0, width: across.tile, height: down.tile))
    for row in down.indices {
      let isShifted = isStaggered && !row.isMultiple(of: 2)
      for column in across.indices.dropLast(isShifted ? 1 : 0) {
        let x = across.start(of: Double(column) + (isShifted ? 0.5 : 0))
        path.addPath(
          tile, transform: CGAffineTransform(translationX: x, y: down.start(of: Double(row))))
      }
    }
    return path
  }

  /// The tiles along one axis.
  private struct Line {
    let tile: Double
    let indices: Range<Int>
    private let origin: Double
    private let gap: Double

    init(count: Int, in length: Double, gap: Double) {
      let count = Double(count).limited(to: 1...mostTiles)
      tile = (length + gap) / count - gap
      indices = 0..<Int(count)
      origin = 0
      self.gap = gap
    }

    init(tile: Double, in length: Double, gap: Double) {
      self.tile = tile.limited(to: 0...1e6) > 0 ? max(min(tile, 1e6), length / mostTiles - gap) : 0
      let each = Int((length / 2 / (self.tile + gap)).rounded(.up).limited(to: 0...mostTiles))
      indices = -each..<each + 1
      origin = (length - self.tile) / 2
      self.gap = gap
    }

    func start(of index: Double) -> Double { origin + index * (tile + gap) }
  }
}
