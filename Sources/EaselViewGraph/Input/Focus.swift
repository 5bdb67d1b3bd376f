/// Which element of a tree has the keyboard.
package final class Focus: GraphFeature {
  /// The content, or the presentation in front of it.
  package var topLayer: () -> Element? = { nil }
  private weak var element: Element?
  /// The elements of `focused` modifiers that have been told they hold the focus.
  private var tags: [WeakElement] = []
  /// The focused element and the focusable ones around it, the innermost first.
  private var line: [WeakElement] = []

  package init() {}

  /// From the focused element outwards; empty if there is none, or it is covered.
  private var path: [Element] { element.flatMap { topLayer()?.path(from: $0) } ?? [] }

  var textInput: TextInput? { element?.focusable?.text.flatMap { path.isEmpty ? nil : $0 } }

  /// Where an input method should show its choices, on the screen.
  package var caret: CGRect? {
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
  package func actionsWillRun() {
    if element == nil { move(to: line.lazy.compactMap(\.element).first) }
  }

  func click(on responders: [Element]) {
    if let target = responders.first(where: { $0.focusable?.takesClicks == true }) {
      move(to: target)
    }
  }

  /// Makes the focus agree with the state that a `focused` modifier is bound to.
  package func follow(_ tag: Element) {
    guard let isWanted = tag.focusTag?.wrappedValue,
      isWanted != tags.contains(where: { $0.element === tag })
    else { return }
    if !isWanted { return move(to: nil) }
    if let target = tag.descendants().first(where: { $0.focusable != nil }) { move(to: target) }
  }

  /// Gives whether the key was used, other than by a field that is about to get its text.
  func dispatch(_ press: KeyPress, in top: Element) -> Bool {
    let path = path
    for case let keys as KeyResponder in path.compactMap(\.responder) where keys.handle(press) {
      return true
    }
    guard press.phase != .up else { return false }
    if let own = path.first?.focusable {
      if own.key(press) { return true }
      if own.text != nil && press.isTyping { return false }
    }
    // A hidden button is the usual way to have a shortcut with no control.
    let all = top.descendants(seenOnly: false)
    for element in all {
      guard (element.responder as? ShortcutResponder)?.shortcut.matches(press) == true,
        let action = AccessibleItem.all(in: element).lazy.compactMap(\.activation).first
      else { continue }
      action()
      return true
    }
    for case let command as CommandResponder in all.compactMap(\.responder)
    where command.shortcut.matches(press) {
      command.action()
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
  fileprivate var focusable: Focusable? { responder as? Focusable }

  fileprivate var focusTag: Binding<Bool>? { (responder as? FocusTag)?.isOn }
}
