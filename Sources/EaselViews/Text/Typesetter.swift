import EaselText

/// Sets one text in the room that it is offered.
package final class Typesetter {
  package final class Block {
    /// At the size that the text was shrunk to, if it was.
    let text: ShapedText
    package let lines: [TextLine]
    /// From the top, on whole pixels.
    package let baselines: [Double]
    package let size: CGSize
    package let isTruncated: Bool

    init(text: ShapedText, lines: [TextLine], baselines: [Double], size: CGSize, isTruncated: Bool)
    {
      self.text = text
      self.lines = lines
      self.baselines = baselines
      self.size = size
      self.isTruncated = isTruncated
    }
  }

  let grid: PixelGrid
  private let text: ShapedText
  private let settings: TextSettings
  private let isRightToLeft: Bool
  private var blocks: ProposalCache<Block> = ProposalCache()

  /// There must be a span, though it may be empty.
  init(_ spans: [TextSpan], settings: TextSettings, isRightToLeft: Bool, grid: PixelGrid) {
    text = ShapedText(spans, isRightToLeft: isRightToLeft)
    self.settings = settings
    self.isRightToLeft = isRightToLeft
    self.grid = grid
  }

  var string: String { text.spans.filter { $0.attachment == nil }.map(\.text).joined() }

  /// The gaps that SwiftUI leaves above and below text, which follow from its font.
  var spacing: ViewSpacing {
    let font = text.metrics.max { $0.ascent < $1.ascent } ?? text.metrics[0]
    let height = font.ascent + font.descent
    let air = grid.ceiling(0.1 * height)
    var spacing: ViewSpacing = .plain
    spacing.textAtTop = ViewSpacing.TextEdge(
      toView: font.descent + air, toText: grid.ceiling(max(0, font.leading)))
    spacing.textAtBottom = ViewSpacing.TextEdge(
      toView: air + max(height - font.capHeight, font.descent), toText: 0)
    return spacing
  }

  /// The text at full size if it fits, and else at the largest size allowed at which it does.
  package func block(for proposal: ProposedViewSize) -> Block {
    if let known = blocks[proposal] { return known }
    func attempt(_ scale: Double) -> Block {
      set(
        scale == 1
          ? text
          : ShapedText(text.spans.map { $0.scaled(by: scale) }, isRightToLeft: isRightToLeft),
        in: proposal)
    }
    func fits(_ block: Block) -> Bool {
      !block.isTruncated && block.size.height <= (proposal.height ?? .infinity) + 1e-6
    }
    var best = attempt(1)
    var small = settings.minimumScaleFactor.native.clamped(to: 0.01...1)
    var large: Double = 1
    if small < 1 && !fits(best) {
      best = attempt(small)
      for _ in 0..<(fits(best) ? 8 : 0) {
        let middle = (small * large).squareRoot()
        let block = attempt(middle)
        if fits(block) {
          best = block
          small = middle
        } else {
          large = middle
        }
      }
    }
    blocks.insert(best, for: proposal)
    return best
  }

  private func set(_ text: ShapedText, in proposal: ProposedViewSize) -> Block {
    let width = (proposal.width ?? .infinity).native.clamped(to: 0...Double.infinity)
    let extra = settings.lineSpacing.native.clamped(to: 0...1e6)
    func pitch(_ above: LineMetrics, _ below: LineMetrics) -> Double {
      above.pitch(to: below, lineSpacing: extra)
    }
    let truncation: Truncation =
      settings.truncationMode == .head
      ? .head : settings.truncationMode == .middle ? .middle : .tail
    var baseline: Double?
    let (lines, isTruncated) = text.lines(
      width: width, truncation: truncation, avoidsOrphans: settings.avoidsOrphans
    ) { line, above in
      let next =
        (baseline ?? above[0].metrics.top) + pitch(above[above.count - 1].metrics, line.metrics)
      baseline = next
      return above.count < settings.lineLimit ?? .max
        && next + line.metrics.bottom <= (proposal.height ?? .infinity).native + 1e-6
    }
    var baselines = [lines[0].metrics.top]
    for (above, below) in zip(lines, lines.dropFirst()) {
      baselines.append(baselines[baselines.count - 1] + pitch(above.metrics, below.metrics))
    }
    let last = lines[lines.count - 1].metrics
    let reserved =
      max(0, Double(settings.leastLines) - Double(lines.count)) * pitch(last, last)
    let size = CGSize(
      width: min(grid.ceiling(lines.map(\.widthWithSpaces).max() ?? 0), grid.ceiling(width)),
      height: grid.ceiling(baselines[lines.count - 1] + last.bottom + reserved))
    return Block(
      text: text, lines: lines, baselines: baselines.map { grid.snap(CGFloat($0)).native },
      size: size, isTruncated: isTruncated)
  }
}
