/// Gets the keys while the focus is on or in its element.
struct KeyResponder: Responder {
  /// Gives whether it used the key.
  let handle: (KeyPress) -> Bool
}

/// Triggers the first control in its element.
struct ShortcutResponder: Responder {
  let shortcut: KeyboardShortcut
}

/// A shortcut with an action of its own, which yields to those of controls.
package struct CommandResponder: Responder {
  package let shortcut: KeyboardShortcut
  package let action: () -> Void

  package init(shortcut: KeyboardShortcut, action: @escaping () -> Void) {
    self.shortcut = shortcut
    self.action = action
  }
}

/// Ties state to whether the focus is on or in its element.
package struct FocusTag: Responder {
  package let isOn: Binding<Bool>

  package init(isOn: Binding<Bool>) { self.isOn = isOn }
}

/// What makes an element able to take the keyboard.
package struct Focusable: Responder {
  /// Whether a click gives it the focus. The Tab key always does.
  package var takesClicks: Bool = false
  package let changed: (_ isFocused: Bool, _ byKeyboard: Bool) -> Void
  /// Gets the keys that no `onKeyPress` has used.
  package var key: (KeyPress) -> Bool = { _ in false }
  package var text: TextInput?

  package init(
    takesClicks: Bool = false, changed: @escaping (_ isFocused: Bool, _ byKeyboard: Bool) -> Void,
    key: @escaping (KeyPress) -> Bool = { _ in false }, text: TextInput? = nil
  ) {
    self.takesClicks = takesClicks
    self.changed = changed
    self.key = key
    self.text = text
  }
}

/// What a field does with typed text.
package struct TextInput {
  package let insert: (String) -> Void
  package let compose: (String) -> Void
  /// In the element's coordinates.
  let caret: () -> CGRect

  package init(
    insert: @escaping (String) -> Void, compose: @escaping (String) -> Void,
    caret: @escaping () -> CGRect
  ) {
    self.insert = insert
    self.compose = compose
    self.caret = caret
  }
}
