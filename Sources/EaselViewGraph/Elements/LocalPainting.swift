import EaselDrawing

/// What the user's drawing code gave for an element. Keeping it means that a path or a canvas is
/// made once, so one that uses random numbers stays still.
package final class LocalPainting {
  private let size: CGSize
  private let proposal: ProposedViewSize
  private let fragment: Fragment

  private init(of element: Element, size: CGSize, content: (Painter) -> Void) {
    self.size = size
    proposal = element.proposal
    fragment = Fragment(content)
  }

  package static func paint(
    _ element: Element, size: CGSize, with painter: Painter, keptIn kept: inout LocalPainting?,
    content: (Painter) -> Void
  ) {
    guard element.space?.graph.isLive == true else { return content(painter) }
    if kept?.size != size || kept?.proposal != element.proposal {
      kept = LocalPainting(of: element, size: size, content: content)
    }
    if let kept { painter.play(kept.fragment) }
  }

  func mayCover(_ point: CGPoint) -> Bool { CGRect(fragment.bounds).contains(point) }
}
