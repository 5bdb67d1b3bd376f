/// What makes an element able to take the keyboard.
struct Focusable {
  /// Whether a click gives it the focus. The Tab key always does.
  var takesClicks: Bool = false
  let changed: (_ isFocused: Bool, _ byKeyboard: Bool) -> Void
  /// Gets the keys that no `onKeyPress` has used.
  var key: (KeyPress) -> Bool = { _ in false }
  var text: TextInput?
}

/// What a field does with typed text.
struct TextInput {
  let insert: (String) -> Void
  let compose: (String) -> Void
  /// In the element's coordinates.
  let caret: () -> CGRect
}

/// Which element of a tree has the keyboard.
final class Focus {
  /// The content, or the presentation in front of it.
  var topLayer: () -> Element? = { nil }
  private weak var element: Element?
  /// The elements of `focused` modifiers that have been told they hold the focus.
  private var tags: [WeakElement] = []
  /// The focused element and the focusable ones around it, the innermost first.
  private var line: [WeakElement] = []

  /// From the focused element outwards; empty if there is none, or it is covered.
  private var path: [Element] { element.flatMap { topLayer()?.path(from: $0) } ?? [] }

  var textInput: TextInput? { element?.focusable?.text.flatMap { path.isEmpty ? nil : $0 } }

  /// Where an input method should show its choices, on the stage.
  var caret: CGRect? {
    guard let element, let own = textInput?.caret() else { return nil }
    return own.offsetBy(dx: element.shownFrame.minX, dy: element.shownFrame.minY)
      .applying(element.space?.toGlobal ?? .identity)
  }

  func move(to next: Element?, byKeyboard: Bool = false) {
    guard next !== element || (element == nil && !line.isEmpty) else { return }
    let old = element
    element = next
    old?.focusable?.changed(false, byKeyboard)
    let new = path.filter { $0.focusTag != nil }
    for case let tag? in tags.map(\.element) where !new.contains(where: { $0 === tag }) {
      tag.focusTag?.wrappedValue = false
    }
    tags = new.map(WeakElement.init)
    line = path.filter { $0.focusable != nil }.map(WeakElement.init)
    for tag in new { tag.focusTag?.wrappedValue = true }
    next?.focusable?.changed(true, byKeyboard)
  }

  /// When the focused view has gone, the focus passes to the nearest focusable one around it, if any.
  func mend() { if element == nil { move(to: line.lazy.compactMap(\.element).first) } }

  func click(on responders: [Element]) {
    if let target = responders.first(where: { $0.focusable?.takesClicks == true }) {
      move(to: target)
    }
  }

  /// Makes the focus agree with the state that a `focused` modifier is bound to.
  func follow(_ tag: Element) {
    guard let isWanted = tag.focusTag?.wrappedValue,
      isWanted != tags.contains(where: { $0.element === tag })
    else { return }
    if !isWanted { return move(to: nil) }
    if let target = tag.descendants().first(where: { $0.focusable != nil }) { move(to: target) }
  }

  /// Gives whether the key was used, other than by a field that is about to get its text.
  func dispatch(_ press: KeyPress, in top: Element) -> Bool {
    let path = path
    for case .key(let handle) in path.map(\.responder) where handle(press) { return true }
    guard press.phase != .up else { return false }
    if let own = path.first?.focusable {
      if own.key(press) { return true }
      if own.text != nil && press.isTyping { return false }
    }
    // A hidden button is the usual way to have a shortcut with no control.
    let all = top.descendants(seenOnly: false)
    for element in all {
      guard case .shortcut(let shortcut) = element.responder, shortcut.matches(press),
        let action = AccessibleItem.all(in: element).lazy.compactMap(\.activation).first
      else { continue }
      action()
      return true
    }
    for case .command(let shortcut, let action) in all.map(\.responder)
    where shortcut.matches(press) {
      action()
      return true
    }
    guard press.key == .tab else { return false }
    var stops = top.descendants().filter { $0.focusable != nil }
    if press.modifiers.contains(.shift) { stops.reverse() }
    move(to: stops.drop { $0 !== element }.dropFirst().first ?? stops.first, byKeyboard: true)
    return true
  }
}

extension Element {
  fileprivate var focusable: Focusable? {
    if case .focusable(let own) = responder { own } else { nil }
  }

  fileprivate var focusTag: Binding<Bool>? {
    if case .focusTag(let binding) = responder { binding } else { nil }
  }
}
