public struct AccessibilityTraits: SetAlgebra, Hashable, Sendable {
  private var bits: UInt32

  private init(bits: UInt32) { self.bits = bits }

  public init() { bits = 0 }

  public static let isButton: Self = Self(bits: 1 << 0)
  public static let isHeader: Self = Self(bits: 1 << 1)
  public static let isSelected: Self = Self(bits: 1 << 2)
  public static let isLink: Self = Self(bits: 1 << 3)
  public static let isSearchField: Self = Self(bits: 1 << 4)
  public static let isImage: Self = Self(bits: 1 << 5)
  public static let playsSound: Self = Self(bits: 1 << 6)
  public static let isKeyboardKey: Self = Self(bits: 1 << 7)
  public static let isStaticText: Self = Self(bits: 1 << 8)
  public static let isSummaryElement: Self = Self(bits: 1 << 9)
  public static let updatesFrequently: Self = Self(bits: 1 << 10)
  public static let startsMediaSession: Self = Self(bits: 1 << 11)
  public static let allowsDirectInteraction: Self = Self(bits: 1 << 12)
  public static let causesPageTurn: Self = Self(bits: 1 << 13)
  public static let isModal: Self = Self(bits: 1 << 14)
  public static let isToggle: Self = Self(bits: 1 << 15)

  public func contains(_ member: Self) -> Bool { bits & member.bits == member.bits }
  public func union(_ other: Self) -> Self { Self(bits: bits | other.bits) }
  public func intersection(_ other: Self) -> Self { Self(bits: bits & other.bits) }
  public func symmetricDifference(_ other: Self) -> Self { Self(bits: bits ^ other.bits) }
  public mutating func formUnion(_ other: Self) { self = union(other) }
  public mutating func formIntersection(_ other: Self) { self = intersection(other) }
  public mutating func formSymmetricDifference(_ other: Self) { self = symmetricDifference(other) }

  @discardableResult
  public mutating func insert(_ newMember: Self) -> (inserted: Bool, memberAfterInsert: Self) {
    defer { formUnion(newMember) }
    return (!contains(newMember), newMember)
  }

  @discardableResult
  public mutating func remove(_ member: Self) -> Self? {
    defer { bits &= ~member.bits }
    return intersection(member).isEmpty ? nil : intersection(member)
  }

  @discardableResult
  public mutating func update(with newMember: Self) -> Self? {
    defer { formUnion(newMember) }
    return remove(newMember)
  }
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

/// What an accessibility action stands for.
public struct AccessibilityActionKind: Equatable, Sendable {
  /// Nil for activating the view.
  package let name: String?

  public static let `default`: Self = Self(name: nil)
  public static let escape: Self = Self(name: "escape")
  public static let magicTap: Self = Self(name: "magicTap")
}
