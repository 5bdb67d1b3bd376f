extension ItemWindow {
  /// Where a frame lies along the axis, from the start of the first item.
  func span(of frame: CGRect) -> ClosedRange<CGFloat> {
    let start = leadingEdge(of: frame, from: leading.frame)
    guard (start + frame.size[axis]).isFinite else { return 0...0 }
    return start...start + frame.size[axis]
  }

  /// The part of the axis that the viewport shows. Nil if the items are not on the screen.
  var visibleSpan: ClosedRange<CGFloat>? {
    guard let space = leading.space, space.isAttached, let toLayout = space.toGlobal.inverse,
      let viewport = viewport?.element
    else { return nil }
    return span(of: viewport.globalFrame.applying(toLayout))
  }

  /// Where an element ends, from the start of the viewport's content.
  func position(inViewportOf element: Element) -> CGFloat {
    leadingEdge(of: element.frame, from: viewport?.element?.frame ?? .zero)
      + element.frame.size[axis]
  }

  private func leadingEdge(of frame: CGRect, from base: CGRect) -> CGFloat {
    axis == .horizontal && leading.isMirrored
      ? base.maxX - frame.maxX : frame.origin[axis] - base.origin[axis]
  }
}
