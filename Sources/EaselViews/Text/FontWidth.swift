extension Font {
  /// Inter has one width, so any other gives a warning.
  public struct Width: Hashable, Sendable {
    public var value: CGFloat

    public init(_ value: CGFloat) { self.value = value }

    public static let compressed: Width = Width(-0.3)
    public static let condensed: Width = Width(-0.2)
    public static let standard: Width = Width(0)
    public static let expanded: Width = Width(0.2)

    fileprivate func warnIfMissing() {
      if self != .standard {
        Diagnostics.warn("the font has no narrower or wider form, so the standard width is used")
      }
    }
  }

  public func width(_ width: Width) -> Font {
    width.warnIfMissing()
    return requesting(width)
  }
}

nonisolated extension Text {
  public func fontWidth(_ width: Font.Width?) -> Text {
    width?.warnIfMissing()
    return self
  }
}

nonisolated extension View {
  public func fontWidth(_ width: Font.Width?) -> some View {
    width?.warnIfMissing()
    return self
  }
}
