/// A view's size, and where its alignment guides lie from its top left corner.
public struct ViewDimensions: Equatable {
  package let size: CGSize
  /// Nil for a bare rectangle, whose guides all have their default places.
  var element: Element?
  var proposal: ProposedViewSize = .unspecified

  package init(size: CGSize, element: Element? = nil, proposal: ProposedViewSize = .unspecified) {
    self.size = size
    self.element = element
    self.proposal = proposal
  }

  public var width: CGFloat { size.width }
  public var height: CGFloat { size.height }

  public subscript(guide: HorizontalAlignment) -> CGFloat { self[key: guide.key] }
  public subscript(guide: VerticalAlignment) -> CGFloat { self[key: guide.key] }

  /// Where the guide has been put; nil if it has its default place.
  public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { explicit(guide.key) }
  public subscript(explicit guide: VerticalAlignment) -> CGFloat? { explicit(guide.key) }

  public static func == (lhs: ViewDimensions, rhs: ViewDimensions) -> Bool {
    lhs.size == rhs.size && lhs.element === rhs.element
  }

  package subscript(key key: AlignmentKey) -> CGFloat {
    explicit(key) ?? key.id.defaultValue(in: self)
  }

  private func explicit(_ key: AlignmentKey) -> CGFloat? {
    guard let element, element.traits.definesGuides else { return nil }
    return element.explicitGuide(key, for: proposal)
  }
}
