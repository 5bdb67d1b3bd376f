/// What an element does with input.
enum Responder {
  case gesture(AttachedGesture)
  /// Told where the pointer is over the element, and nil when it leaves.
  case hover(CoordinateSpace, (CGPoint?) -> Void)
  /// Gives whether it used the movement.
  case wheel((CGSize) -> Bool)
  /// Gets the keys while the focus is on or in the element, and gives whether it used one.
  case key((KeyPress) -> Bool)
  /// Triggers the first control in the element.
  case shortcut(KeyboardShortcut)
  /// A shortcut with an action of its own, which yields to those of controls.
  case command(KeyboardShortcut, () -> Void)
  case scroller(Scroller)
  case focusable(Focusable)
  case focusTag(Binding<Bool>)
  /// Told where, on the stage, to open.
  case contextMenu((CGPoint) -> Void)
  /// Gets what was dropped, and where in the element.
  case drop(([URL], CGPoint) -> Bool)
  case accessibility(Accessibility)
  /// Nothing in the element can be seen.
  case hidden
}

/// A search for what is under a point.
struct HitTest {
  enum Purpose {
    case touch
    /// A second search, in which the holes of an even-odd fill count as part of it.
    case dragInHole
    case hover
  }

  let purpose: Purpose
  var responders: [Element] = []
}

nonisolated extension View {
  /// Has the view respond, unless it is disabled.
  func responding(_ responder: Responder?) -> some View { modifier(Responding(own: responder)) }
}

private nonisolated struct Responding: ElementModifier {
  let own: Responder?

  func responder(in environment: EnvironmentValues) -> Responder? {
    environment.isEnabled ? own : nil
  }

  /// As in SwiftUI, the pointer hovers over the whole frame unless a content shape says otherwise.
  func isHit(
    at point: CGPoint, on element: Element, environment: EnvironmentValues, by test: inout HitTest,
    content: (inout HitTest) -> Bool
  ) -> Bool {
    if content(&test) { return true }
    guard test.purpose == .hover, case .hover = own else { return false }
    return !element.traits[HasContentShape.self] && element.shownFrame.contains(point)
  }
}

extension Element {
  /// Itself and all that is in it, in the order they were written.
  func descendants(seenOnly: Bool = true) -> [Element] {
    var found: [Element] = []
    var pending = [self]
    while let next = pending.popLast() {
      if seenOnly, case .hidden = next.responder { continue }
      found.append(next)
      pending += next.members.reversed()
    }
    return found
  }

  /// The elements from `target` out to this one; nil if it is not in this one.
  func path(from target: Element) -> [Element]? {
    if self === target { return [self] }
    for member in members {
      if let path = member.path(from: target) { return path + [self] }
    }
    return nil
  }

  /// What responds at a point, the innermost first.
  func responders(at point: CGPoint, for purpose: HitTest.Purpose = .touch) -> [Element] {
    var test = HitTest(purpose: purpose)
    return isHit(at: point, by: &test) ? test.responders : []
  }
}

struct WeakElement {
  weak var element: Element?
}
