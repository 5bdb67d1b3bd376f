/// A rectangle with four corners rounded alike.
public struct RoundedRectangle: InsettableShape, RectInsettable {
  public var cornerSize: CGSize
  public var style: RoundedCornerStyle

  public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    self.cornerSize = cornerSize
    self.style = style
  }

  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  public func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }

  package func path(in rect: CGRect, inset: CGFloat) -> Path {
    Path(
      roundedRect: rect,
      cornerSize: CGSize(width: cornerSize.width - inset, height: cornerSize.height - inset),
      style: style)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape {
    InsetRectShape(base: self, amount: amount)
  }

  public var animatableData: CGSize.AnimatableData {
    get { cornerSize.animatableData }
    set { cornerSize.animatableData = newValue }
  }
}

extension Shape where Self == RoundedRectangle {
  public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> Self {
    RoundedRectangle(cornerSize: cornerSize, style: style)
  }

  public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
    RoundedRectangle(cornerRadius: cornerRadius, style: style)
  }
}
