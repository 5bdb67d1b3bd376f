package struct HoverResponder: Responder {
  package let space: CoordinateSpace
  /// Told where the pointer is over the element, and nil when it leaves.
  let report: (CGPoint?) -> Void

  package init(space: CoordinateSpace, report: @escaping (CGPoint?) -> Void) {
    self.space = space
    self.report = report
  }
}

package struct WheelResponder: Responder {
  /// Gives whether it used the movement.
  package let scroll: (CGSize) -> Bool

  package init(scroll: @escaping (CGSize) -> Bool) { self.scroll = scroll }
}

package struct ContextMenuResponder: Responder {
  /// Told where to open, in global coordinates.
  let open: (CGPoint) -> Void

  package init(open: @escaping (CGPoint) -> Void) { self.open = open }
}

package struct DropResponder: Responder {
  /// Gets the dropped files and their place in the element, and gives whether it took them.
  package let take: ([URL], CGPoint) -> Bool

  package init(take: @escaping ([URL], CGPoint) -> Bool) { self.take = take }
}
