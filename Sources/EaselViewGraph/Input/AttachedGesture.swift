/// A gesture on a view.
package struct AttachedGesture: Responder {
  package enum Rank {
    case belowContent, besideContent, aboveContent
    /// Below the content, but it takes the touch from any gesture that has not begun.
    case scrolling
  }

  package let rank: Rank
  package let mask: GestureMask
  package let isDrag: Bool
  let progress: (_Touch, _GestureMemory) -> _GestureProgress<Void>

  package init(
    rank: Rank, mask: GestureMask, isDrag: Bool,
    progress: @escaping (_Touch, _GestureMemory) -> _GestureProgress<Void>
  ) {
    self.rank = rank
    self.mask = mask
    self.isDrag = isDrag
    self.progress = progress
  }
}
