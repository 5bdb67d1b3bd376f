/// How a path's inside is told from its outside.
public struct FillStyle: Equatable, Sendable {
  /// Whether a point is inside when the outline winds round it an odd number of times, in place of
  /// any number but zero.
  public var isEOFilled: Bool
  /// Whether a pixel that the outline crosses is painted in part.
  public var isAntialiased: Bool

  public init(eoFill: Bool = false, antialiased: Bool = true) {
    isEOFilled = eoFill
    isAntialiased = antialiased
  }
}
