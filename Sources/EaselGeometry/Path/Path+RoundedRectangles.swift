extension Path {
  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous)
  {
    self.init()
    addRoundedRect(in: rect, cornerSize: cornerSize, style: style)
  }

  public init(
    roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous
  ) {
    self.init(
      roundedRect: rect, cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style
    )
  }

  public init(
    roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii,
    style: RoundedCornerStyle = .continuous
  ) {
    self.init()
    addRoundedRect(in: rect, cornerRadii: cornerRadii, style: style)
  }

  /// Adds a rounded rectangle. Both radii are capped at half its shorter side.
  public mutating func addRoundedRect(
    in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    guard cornerSize.width > 0, cornerSize.height > 0, !rect.isNull else {
      return addRect(rect, transform: transform)
    }
    let cap = min(rect.width, rect.height) / 2
    let radii = Point(min(cornerSize.width, cap).native, min(cornerSize.height, cap).native)
    addCorners(of: rect, radii: [radii, radii, radii, radii], style: style, transform: transform)
  }

  /// Adds a rectangle with a radius for each corner.
  ///
  /// A corner may always take half of each edge, and more where its neighbour leaves room.
  public mutating func addRoundedRect(
    in rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    if rect.isNull { return }
    let wanted = [
      cornerRadii.bottomTrailing, cornerRadii.bottomLeading, cornerRadii.topLeading,
      cornerRadii.topTrailing,
    ].map { $0.native.clamped(to: 0...Double.infinity) }
    let width = rect.width.native
    let height = rect.height.native
    let radii: [Point] = (0..<4).map { corner in
      let across = max(width / 2, width - wanted[corner ^ 1])
      let down = max(height / 2, height - wanted[3 - corner])
      let radius = min(wanted[corner], across, down)
      return Point(radius, radius)
    }
    addCorners(of: rect, radii: radii, style: style, transform: transform)
  }

  /// Goes clockwise from the right edge. `radii` starts with the bottom right corner, so a corner's
  /// neighbour across is at `corner ^ 1`, and its neighbour up or down at `3 - corner`.
  private mutating func addCorners(
    of rect: CGRect, radii: [Point], style: RoundedCornerStyle, transform: CGAffineTransform
  ) {
    let rect = rect.standardized
    let size = Point(rect.size.width.native, rect.size.height.native)
    let local = transform.translatedBy(x: rect.origin.x, y: rect.origin.y)
    if isEmpty { reserve(verbs: 18, points: 41) }
    move(local.apply(to: Point(size.x, (radii[3].y + size.y - radii[0].y) / 2)))
    for corner in 0..<4 {
      let isRight = corner == 0 || corner == 3
      let isBottom = corner < 2
      let across = CornerEdge(
        radius: Point(isRight ? -radii[corner].x : radii[corner].x, 0),
        room: size.x / (radii[corner].x + radii[corner ^ 1].x))
      let down = CornerEdge(
        radius: Point(0, isBottom ? -radii[corner].y : radii[corner].y),
        room: size.y / (radii[corner].y + radii[3 - corner].y))
      let arrivesVertically = corner.isMultiple(of: 2)
      addCorner(
        at: Point(isRight ? size.x : 0, isBottom ? size.y : 0),
        from: arrivesVertically ? down : across, to: arrivesVertically ? across : down,
        style: style, transform: local)
    }
    closeSubpath()
  }

  private mutating func addCorner(
    at corner: Point, from incoming: CornerEdge, to outgoing: CornerEdge,
    style: RoundedCornerStyle, transform: CGAffineTransform
  ) {
    /// The point so many radii from the corner along the incoming and the outgoing edge.
    func at(_ u: Double, _ v: Double) -> Point {
      transform.apply(to: corner + incoming.radius * u + outgoing.radius * v)
    }
    switch style {
    case .circular:
      line(at(1, 0))
      cubic(at(1 - Self.quarterHandle, 0), at(0, 1 - Self.quarterHandle), at(0, 1))
    case .continuous:
      line(at(incoming.reach, 0))
      cubic(at(incoming.farHandle, 0), at(incoming.nearHandle, 0), at(0.631494, 0.0749114))
      cubic(at(0.372824, 0.169060), at(0.169060, 0.372824), at(0.0749114, 0.631494))
      cubic(at(0, outgoing.nearHandle), at(0, outgoing.farHandle), at(0, outgoing.reach))
    }
  }
}

/// One of the two edges at a corner, and how a continuous corner eases into it.
///
/// The figures are fitted to paths recorded from SwiftUI. Distances are in radii.
private struct CornerEdge {
  /// One radius, from the corner along the edge.
  let radius: Point
  /// From 0, where the edge has no room beyond the radii, to 1, where the whole curve fits.
  private let ease: Double

  /// `room` is the edge's length over the sum of the radii at its ends.
  init(radius: Point, room: Double) {
    self.radius = radius
    ease = ((room - 1) / 0.528665).clamped(to: 0...1)
  }

  var reach: Double { 1 + 0.528665 * ease }
  var farHandle: Double { 0.96 + 0.128490 * ease }
  var nearHandle: Double { 0.82 + 0.048407 * ease }
}
