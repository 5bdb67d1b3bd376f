/// The layout of ``Grid``. A column is as wide as its widest cell, and a row as tall as its tallest.
/// Flexible ones share the room that is left, as in a stack.
public struct GridLayout: Layout, Sendable {
  public var alignment: Alignment
  public var horizontalSpacing: CGFloat?
  public var verticalSpacing: CGFloat?

  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) {
    self.alignment = alignment
    self.horizontalSpacing = horizontalSpacing
    self.verticalSpacing = verticalSpacing
  }

  public static var layoutProperties: LayoutProperties { LayoutProperties(builtInStack: nil) }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void)
    -> CGSize
  {
    let table = Table(subviews, layout: self, proposal: proposal)
    return CGSize(width: table.columns.total, height: table.rows.total)
  }

  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    let table = Table(subviews, layout: self, proposal: proposal)
    var columnGuides: [Int: HorizontalAlignment] = [:]
    for cell in table.cells.joined() {
      columnGuides[cell.columns.lowerBound] =
        columnGuides[cell.columns.lowerBound] ?? cell.traits.columnAlignment
    }
    let lefts = table.columns.starts
    for (row, top) in table.rows.starts.enumerated() {
      let cells = table.cells[row]
      let sizes = cells.map {
        CGSize(width: table.columns.length(of: $0.columns), height: table.rows.lengths[row])
      }
      let views = zip(cells, sizes).map {
        $0.subview.dimensions(in: ProposedViewSize($1))
      }
      let level = (cells[0].traits.row?.alignment ?? alignment.vertical).key
      let span = GuideSpan(views, on: level)
      let line =
        level.belongsToFrame
        ? ViewDimensions(size: sizes[0])[key: level]
        : span.before + (sizes[0].height - span.length) / 2
      for (cell, (size, view)) in zip(cells, zip(sizes, views)) {
        let guide =
          (cell.columns.count == 1 ? columnGuides[cell.columns.lowerBound] : nil)
          ?? alignment.horizontal
        let inner =
          cell.traits.anchor.map {
            $0.origin(of: view.size, at: $0.point(in: CGRect(origin: .zero, size: size)))
          }
          ?? CGPoint(x: ViewDimensions(size: size)[guide] - view[guide], y: line - view[key: level])
        cell.subview.place(
          at: CGPoint(
            x: bounds.minX + lefts[cell.columns.lowerBound] + inner.x,
            y: bounds.minY + top + inner.y), proposal: ProposedViewSize(size))
      }
    }
  }
}

private struct Cell {
  let subview: LayoutSubview
  let traits: GridCell
  var columns: Range<Int>
}

/// The columns or the rows.
private struct Tracks {
  var lengths: [CGFloat]
  /// Before each track; the first is zero.
  let gaps: [CGFloat]

  /// Offers each track an equal share of what is left, the least flexible first.
  init(gaps: [CGFloat], room: CGFloat?, length: (_ track: Int, _ offer: CGFloat?) -> CGFloat) {
    self.gaps = gaps
    lengths = gaps.indices.map { length($0, room?.isFinite == true ? 0 : room) }
    guard let room, room.isFinite else { return }
    let flexibility = gaps.indices.map { [lengths] in length($0, .infinity) - lengths[$0]
    }
    var left = room - gaps.reduce(0, +)
    for (served, track) in gaps.indices.sorted(by: { flexibility[$0] < flexibility[$1] })
      .enumerated()
    {
      lengths[track] = length(track, max(0, left / CGFloat(gaps.count - served)))
      left -= lengths[track]
    }
  }

  var total: CGFloat { length(of: lengths.indices) }

  var starts: [CGFloat] {
    var position: CGFloat = 0
    return zip(gaps, lengths).map { gap, length in
      defer { position += gap + length }
      return position + gap
    }
  }

  func length(of range: Range<Int>) -> CGFloat {
    lengths[range].reduce(0, +) + gaps[range].dropFirst().reduce(0, +)
  }
}

private struct Table {
  /// By row.
  private(set) var cells: [[Cell]] = []
  let columns: Tracks
  let rows: Tracks

  init(_ subviews: LayoutSubviews, layout: GridLayout, proposal: ProposedViewSize) {
    var cells: [[Cell]] = []
    for subview in subviews {
      let traits = subview[GridCell.self]
      if traits.row == nil || traits.row !== cells.last?.last?.traits.row { cells.append([]) }
      let start = cells.last?.last?.columns.upperBound ?? 0
      cells[cells.count - 1].append(
        Cell(subview: subview, traits: traits, columns: start..<start + traits.columns))
    }
    let count = cells.compactMap(\.last?.columns.upperBound).max() ?? 0
    for row in cells.indices where cells[row][0].traits.row == nil {
      cells[row][0].columns = 0..<count
    }

    func width(_ cell: Cell, _ offer: CGFloat?) -> CGFloat {
      cell.subview.sizeThatFits(
        ProposedViewSize(
          width: cell.traits.unsizedAxes.contains(.horizontal) ? 0 : offer, height: nil)
      ).width
    }
    let single = Dictionary(
      grouping: cells.joined().filter { $0.columns.count == 1 }, by: \.columns.lowerBound)
    let across = (0..<count).map {
      $0 == 0 ? 0 : layout.horizontalSpacing ?? ViewSpacing.standard
    }
    var columns = Tracks(gaps: across, room: proposal.width) { column, offer in
      single[column]?.map { width($0, offer) }.max() ?? 0
    }
    for cell in cells.joined() where cell.columns.count > 1 {
      let own = columns.length(of: cell.columns)
      let extra =
        width(cell, proposal.width.map { own + max(0, $0 - columns.total) }) - own
      for column in cell.columns where extra > 0 {
        columns.lengths[column] += extra / CGFloat(cell.columns.count)
      }
    }

    let edges = cells.map {
      $0.reduce(ViewSpacing()) { $0.union($1.subview.spacing) }
    }
    let down = cells.indices.map {
      $0 == 0
        ? 0 : layout.verticalSpacing ?? edges[$0 - 1].distance(to: edges[$0], along: .vertical)
    }
    rows = Tracks(gaps: down, room: proposal.height) { [cells, columns] row, offer in
      let views = cells[row].map {
        $0.subview.dimensions(
          in: ProposedViewSize(
            width: columns.length(of: $0.columns),
            height: $0.traits.unsizedAxes.contains(.vertical) ? 0 : offer))
      }
      return GuideSpan(
        views, on: (cells[row][0].traits.row?.alignment ?? layout.alignment.vertical).key
      ).length
    }
    self.cells = cells
    self.columns = columns
  }
}
