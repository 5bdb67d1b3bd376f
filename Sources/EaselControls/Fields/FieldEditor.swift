/// The keys, clicks and typing of one text field.
final class FieldEditor {
  struct Options {
    /// In one that wraps, Return starts a line in place of submitting.
    var wraps: Bool = false
    /// Whether it takes all the height offered.
    var fills: Bool = false
    var isSecure: Bool = false
  }

  let geometry: FieldGeometry = FieldGeometry()
  let isFocused: Tracked<Bool> = Tracked(false)
  /// What an input method has so far, shown in place of the selection.
  let composition: Tracked<String> = Tracked("")
  private let ends: Tracked<SIMD2<Int>> = Tracked(SIMD2(.max, .max))
  var text: Binding<String> = .constant("")
  var options: Options = Options()
  var submit: () -> Void = {}
  private var history: (undo: [TextEditing], redo: [TextEditing]) = ([], [])
  /// The state that the last typing left, so that more of it joins the same step of undo.
  private var typed: TextEditing?
  private var lastClick: (time: Date, count: Int, place: Int) = (.distantPast, 0, 0)

  var editing: TextEditing {
    get { TextEditing(text.wrappedValue, anchor: ends.value.x, head: ends.value.y) }
    set {
      ends.value = SIMD2(newValue.anchor, newValue.head)
      if newValue.text != text.wrappedValue { text.wrappedValue = newValue.text }
    }
  }

  func setFocus(_ isOn: Bool, byKeyboard: Bool) {
    if !isOn && !composition.untracked.isEmpty { insert(composition.untracked) }
    if isOn && byKeyboard && !options.wraps { editing.select(0..<Int.max) }
    isFocused.value = isOn
  }

  func insert(_ new: String) {
    let before = editing
    let lines = new.split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    composition.value = ""
    editing.replaceSelection(with: lines.joined(separator: options.wraps ? "\n" : " "))
    guard editing != before else { return }
    if typed != before || new.count != 1 { history.undo = history.undo.suffix(99) + [before] }
    typed = new.count == 1 ? editing : nil
    history.redo = []
  }

  /// One click puts the caret, two select a word, and three all.
  func press(at point: CGPoint, time: Date) {
    let place = geometry.offset(near: point)
    let isRepeat = time.timeIntervalSince(lastClick.time) < 0.4 && place == lastClick.place
    lastClick = (time, isRepeat ? lastClick.count + 1 : 1, place)
    editing.select(
      lastClick.count == 1
        ? place..<place : lastClick.count == 2 ? editing.word(at: place) : 0..<Int.max)
  }

  func drag(to point: CGPoint) {
    if lastClick.count == 1 { editing.move(to: geometry.offset(near: point), extending: true) }
  }

  func handle(_ press: KeyPress) -> Bool {
    let modifiers = press.modifiers.significant
    let isLong = !modifiers.isDisjoint(with: [.command, .option])
    let extends = modifiers.contains(.shift)
    switch press.key {
    case .leftArrow, .rightArrow:
      let caret = geometry.caret(at: editing.head)
      let next = editing.neighbour(forward: true, byWord: false)
      let previous = editing.neighbour(forward: false, byWord: false)
      let ahead = geometry.caret(at: next == editing.head ? previous : next)
      let runsLeft: Bool =
        !options.isSecure && ahead.minY == caret.minY
        && (next == editing.head ? ahead.minX > caret.minX : ahead.minX < caret.minX)
      step(forward: (press.key == .rightArrow) != runsLeft, byWord: isLong, extending: extends)
    case .upArrow, .downArrow, .home, .end:
      editing.move(to: far(press.key, isWhole: isLong), extending: extends)
    case .delete, .deleteForward:
      if editing.selection.isEmpty {
        step(forward: press.key == .deleteForward, byWord: isLong, extending: true)
      }
      insert("")
    case .return where options.wraps: insert("\n")
    case .return:
      submit()
      return false
    default: return modifiers.contains(.command) && command(press.key.character, isShifted: extends)
    }
    return true
  }

  private func command(_ letter: Character, isShifted: Bool) -> Bool {
    switch letter {
    case "a": editing.select(0..<Int.max)
    case "c", "x":
      guard !editing.selection.isEmpty, !options.isSecure else { break }
      UIPasteboard.general.string = editing.selectedText
      if letter == "x" { insert("") }
    case "v": if let text = UIPasteboard.general.string, !text.isEmpty { insert(text) }
    case "z" where isShifted, "y":
      guard let next = history.redo.popLast() else { return false }
      history.undo.append(editing)
      editing = next
    case "z":
      guard let last = history.undo.popLast() else { return false }
      history.redo.append(editing)
      editing = last
      typed = nil
    default: return false
    }
    return true
  }

  private func step(forward: Bool, byWord: Bool, extending: Bool) {
    let selection = editing.selection
    editing.move(
      to: selection.isEmpty || extending
        ? editing.neighbour(forward: forward, byWord: byWord)
        : forward ? selection.upperBound : selection.lowerBound, extending: extending)
  }

  /// Where Home, End, Up or Down leads.
  private func far(_ key: KeyEquivalent, isWhole: Bool) -> Int {
    let isForward = key == .end || key == .downArrow
    let caret = geometry.caret(at: editing.head)
    let index = geometry.line(holding: editing.head)
    let other = index + (isForward ? 1 : -1)
    guard options.wraps, !isWhole else { return isForward ? .max : 0 }
    if key == .home { return geometry.lines.isEmpty ? 0 : geometry.lines[index].start }
    guard geometry.lines.indices.contains(other) else { return isForward ? .max : 0 }
    return key == .end
      ? geometry.lines[other].start - 1
      : geometry.offset(near: CGPoint(x: caret.minX, y: geometry.lines[other].top))
  }

}
