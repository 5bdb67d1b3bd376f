/// The layout of the lazy grids: fixed tracks across, filled line by line along `growth`.
struct TrackLayout: Layout {
  private struct Track {
    let start: CGFloat
    let length: CGFloat
    let alignment: Alignment
  }

  private typealias Cell = (subview: LayoutSubview, track: Track)

  private struct Line {
    var cells: [Cell] = []
    /// In place of cells, what stands for lines that have not been made.
    var placeholder: LayoutSubview?
    var gapBefore: CGFloat = 0
  }

  let growth: Axis
  let items: [GridItem]
  /// Where the tracks go when they do not fill the grid.
  let guide: AlignmentKey
  let spacing: CGFloat?

  static var layoutProperties: LayoutProperties { LayoutProperties(builtInStack: nil) }

  func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { .plain }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let tracks = tracks(in: proposal[growth.other])
    let length = lines(of: subviews, in: tracks).reduce(0) { $0 + $1.gapBefore + depth(of: $1) }
    return size(along: length, across: proposal[growth.other] ?? span(of: tracks))
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    let tracks = tracks(in: proposal[growth.other])
    let block = ViewDimensions(size: size(along: 0, across: span(of: tracks)))
    let shift =
      bounds.origin[growth.other] + ViewDimensions(size: bounds.size)[key: guide]
      - block[key: guide]
    var position = bounds.origin[growth]
    for line in lines(of: subviews, in: tracks) {
      let depth = depth(of: line)
      position += line.gapBefore
      if let placeholder = line.placeholder {
        let (x, y) = growth.pair(along: position, across: shift)
        placeholder.place(at: CGPoint(x: x, y: y), proposal: .unspecified)
        placeholder.element.traits.omittedItems?.columnCount = tracks.count
      }
      for (subview, track) in line.cells {
        let cell = size(along: depth, across: track.length)
        let inner = Placement(
          of: subview.element, offered: ProposedViewSize(cell), in: ViewDimensions(size: cell),
          alignment: track.alignment)
        let (x, y) = growth.pair(along: position, across: shift + track.start)
        subview.place(
          at: CGPoint(x: x + inner.origin.x, y: y + inner.origin.y), proposal: inner.proposal)
      }
      position += depth
    }
  }

  private var gap: CGFloat { spacing ?? ViewSpacing.standard }

  private func size(along: CGFloat, across: CGFloat) -> CGSize {
    let (width, height) = growth.pair(along: along, across: across)
    return CGSize(width: width, height: height)
  }

  private func span(of tracks: [Track]) -> CGFloat { tracks.last.map { $0.start + $0.length } ?? 0 }

  /// A section starts a line, and its header and footer each have a whole one.
  private func lines(of subviews: Subviews, in tracks: [Track]) -> [Line] {
    var lines: [Line] = []
    var lastPart: SectionPart?
    var column = 0
    var hasCells = false
    // The line that takes the next cell, if one has room.
    var open: Int?
    for subview in subviews {
      let omitted = subview.element.traits.omittedItems
      if omitted != nil { lines.append(Line(placeholder: subview)) }
      if omitted?.itemCount == 0 { continue }
      let part = subview[SectionPart.self]
      let isMargin = part != nil && part?.role != .row
      if isMargin || part?.section != lastPart?.section || part?.role != lastPart?.role {
        column = 0
        open = nil
      }
      lastPart = part
      if let omitted {
        column = (column + omitted.elementCount) % tracks.count
        open = nil
        continue
      }
      if open == nil { lines.append(Line(gapBefore: hasCells ? gap : 0)) }
      let index = open ?? lines.count - 1
      let whole = Track(start: 0, length: span(of: tracks), alignment: .center)
      lines[index].cells.append((subview, isMargin ? whole : tracks[column]))
      hasCells = true
      column = (column + 1) % tracks.count
      open = column == 0 ? nil : index
    }
    return lines
  }

  /// The ideal length of a line's longest cell.
  private func depth(of line: Line) -> CGFloat {
    line.cells.reduce(line.placeholder?.sizeThatFits(.unspecified)[growth] ?? 0) { depth, cell in
      var offer: ProposedViewSize = .unspecified
      offer[growth.other] = cell.track.length
      return max(depth, cell.subview.sizeThatFits(offer)[growth])
    }
  }

  /// At least one. With no room given, or endless room, each has its minimum.
  private func tracks(in room: CGFloat?) -> [Track] {
    let items = items.isEmpty ? [GridItem()] : items
    let fixed = items.compactMap {
      if case .fixed(let length) = $0.size { length } else { nil }
    }
    let gaps = items.dropLast().reduce(0) { $0 + ($1.spacing ?? ViewSpacing.standard) }
    var left: CGFloat = (room?.isFinite == true ? room ?? 0 : 0) - gaps - fixed.reduce(0, +)
    var sharers = items.count - fixed.count
    var tracks: [Track] = []
    var position: CGFloat = 0
    for item in items {
      let gap = item.spacing ?? ViewSpacing.standard
      let share = left / CGFloat(sharers)
      var count: CGFloat = 1
      var length: CGFloat = 0
      switch item.size {
      case .fixed(let given): length = given
      case .flexible(let minimum, let maximum): length = max(minimum, min(share, maximum))
      case .adaptive(let minimum, let maximum):
        count = ((share + gap) / (minimum + gap) + 1e-9).rounded(.down).clamped(to: 1...10_000)
        length = share > 0 ? min((share - (count - 1) * gap) / count, maximum) : minimum
      }
      if case .fixed = item.size {
      } else {
        left -= share
        sharers -= 1
      }
      for _ in 0..<Int(count) {
        tracks.append(
          Track(
            start: position, length: length.clamped(to: 0...1e9),
            alignment: item.alignment ?? .center))
        position += length.clamped(to: 0...1e9) + gap
      }
    }
    return tracks
  }
}
