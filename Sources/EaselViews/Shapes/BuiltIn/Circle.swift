/// The largest circle in the middle of the frame. As a view, it takes a square.
public struct Circle: InsettableShape, RectInsettable {
  public init() {}

  public func path(in rect: CGRect) -> Path {
    if rect.isNull { return Path() }
    let side = min(rect.width, rect.height)
    return Path(
      ellipseIn: CGRect(x: rect.midX - side / 2, y: rect.midY - side / 2, width: side, height: side)
    )
  }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    if proposal == .unspecified { return proposal.replacingUnspecifiedDimensions() }
    let side = min(proposal.width ?? .infinity, proposal.height ?? .infinity)
    return CGSize(width: side, height: side)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape {
    InsetRectShape(base: self, amount: amount)
  }
}

extension Shape where Self == Circle {
  public static var circle: Circle { Circle() }
}
