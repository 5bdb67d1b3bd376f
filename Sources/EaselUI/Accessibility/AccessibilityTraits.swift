public struct AccessibilityTraits: OptionSet, Hashable, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let isButton: Self = Self(rawValue: 1 << 0)
  public static let isHeader: Self = Self(rawValue: 1 << 1)
  public static let isSelected: Self = Self(rawValue: 1 << 2)
  public static let isLink: Self = Self(rawValue: 1 << 3)
  public static let isSearchField: Self = Self(rawValue: 1 << 4)
  public static let isImage: Self = Self(rawValue: 1 << 5)
  public static let playsSound: Self = Self(rawValue: 1 << 6)
  public static let isKeyboardKey: Self = Self(rawValue: 1 << 7)
  public static let isStaticText: Self = Self(rawValue: 1 << 8)
  public static let isSummaryElement: Self = Self(rawValue: 1 << 9)
  public static let updatesFrequently: Self = Self(rawValue: 1 << 10)
  public static let startsMediaSession: Self = Self(rawValue: 1 << 11)
  public static let allowsDirectInteraction: Self = Self(rawValue: 1 << 12)
  public static let causesPageTurn: Self = Self(rawValue: 1 << 13)
  public static let isModal: Self = Self(rawValue: 1 << 14)
  public static let isToggle: Self = Self(rawValue: 1 << 15)
}

/// What becomes of the views inside one that is made a single accessibility element.
public struct AccessibilityChildBehavior: Hashable, Sendable {
  private let name: String

  public static let ignore: Self = Self(name: "ignore")
  public static let contain: Self = Self(name: "contain")
  public static let combine: Self = Self(name: "combine")
}

public enum AccessibilityAdjustmentDirection: Hashable, Sendable {
  case increment, decrement
}
