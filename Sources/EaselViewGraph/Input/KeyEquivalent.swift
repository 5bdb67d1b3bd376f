/// A key, by the character on it. Keys with none have the code points that AppKit gives them.
public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
  public var character: Character

  public init(_ character: Character) { self.character = character }
  public init(extendedGraphemeClusterLiteral character: Character) { self.character = character }

  public static let upArrow: KeyEquivalent = "\u{F700}"
  public static let downArrow: KeyEquivalent = "\u{F701}"
  public static let leftArrow: KeyEquivalent = "\u{F702}"
  public static let rightArrow: KeyEquivalent = "\u{F703}"
  public static let escape: KeyEquivalent = "\u{1B}"
  public static let delete: KeyEquivalent = "\u{8}"
  public static let deleteForward: KeyEquivalent = "\u{F728}"
  public static let home: KeyEquivalent = "\u{F729}"
  public static let end: KeyEquivalent = "\u{F72B}"
  public static let pageUp: KeyEquivalent = "\u{F72C}"
  public static let pageDown: KeyEquivalent = "\u{F72D}"
  public static let clear: KeyEquivalent = "\u{F739}"
  public static let tab: KeyEquivalent = "\t"
  public static let space: KeyEquivalent = " "
  public static let `return`: KeyEquivalent = "\r"

  /// Whether pressing it types its character.
  package var isPrintable: Bool {
    character.unicodeScalars.allSatisfy { $0.value >= 0x20 && !(0xF700...0xF8FF ~= $0.value) }
  }
}

/// The keys held with another. The Ctrl key of a Linux keyboard is `command`, and answers for
/// `control` in a shortcut too. Alt is `option`.
public struct EventModifiers: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let capsLock: EventModifiers = EventModifiers(rawValue: 1)
  public static let shift: EventModifiers = EventModifiers(rawValue: 2)
  public static let control: EventModifiers = EventModifiers(rawValue: 4)
  public static let option: EventModifiers = EventModifiers(rawValue: 8)
  public static let command: EventModifiers = EventModifiers(rawValue: 16)
  public static let numericPad: EventModifiers = EventModifiers(rawValue: 32)
  public static let all: EventModifiers = EventModifiers(rawValue: 63)

  /// Those that tell one shortcut from another.
  package var significant: EventModifiers {
    intersection([.shift, .option, .command]).union(contains(.control) ? .command : [])
  }
}

/// A key and its modifiers, which trigger a control from anywhere in the window.
public struct KeyboardShortcut: Hashable, Sendable {
  public var key: KeyEquivalent
  public var modifiers: EventModifiers

  public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
    self.key = key
    self.modifiers = modifiers
  }

  public static let defaultAction: KeyboardShortcut = KeyboardShortcut(.return, modifiers: [])
  public static let cancelAction: KeyboardShortcut = KeyboardShortcut(.escape, modifiers: [])

  func matches(_ press: KeyPress) -> Bool {
    let wanted = modifiers.significant.union(
      key.character.isUppercase ? .shift : [])
    return key.character.lowercased() == press.key.character.lowercased()
      && wanted == press.modifiers.significant
  }
}

nonisolated extension View {
  public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command)
    -> some View
  {
    keyboardShortcut(KeyboardShortcut(key, modifiers: modifiers))
  }

  public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
    responding(shortcut.map(ShortcutResponder.init))
  }
}
