/// An outline that fits itself to a rectangle. As a view, it is filled with the foreground style.
///
///     struct Wedge: Shape {
///       func path(in rect: CGRect) -> Path {
///         Path { $0.addLines([rect.origin, CGPoint(x: rect.maxX, y: rect.midY), CGPoint(x: rect.minX, y: rect.maxY)]) }
///       }
///     }
public nonisolated protocol Shape: Sendable, Animatable, View {
  func path(in rect: CGRect) -> Path

  static var role: ShapeRole { get }

  /// By default a shape is mirrored when the layout runs from right to left.
  var layoutDirectionBehavior: LayoutDirectionBehavior { get }

  /// The size that the shape takes as a view. By default, all that is offered.
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
}

/// What a shape is meant to be painted as.
public enum ShapeRole: Hashable, Sendable {
  case fill, stroke, separator
}

extension Shape {
  public static var role: ShapeRole { .fill }

  public var layoutDirectionBehavior: LayoutDirectionBehavior { .mirrors }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  @MainActor public static func _makeNode() -> _ViewNode<Self> { CompositeNode(isAnimated: false) }

  @MainActor @preconcurrency
  public var body: _ShapeView<Self, ForegroundStyle> { fill(ForegroundStyle()) }
}

/// As a shape, a path keeps its own coordinates, whatever the rectangle.
extension Path: Shape {
  public func path(in rect: CGRect) -> Path { self }
}

/// A shape whose type is hidden.
public struct AnyShape: Shape {
  private let shape: any Shape

  public init<S: Shape>(_ shape: S) { self.shape = (shape as? AnyShape)?.shape ?? shape }

  public var layoutDirectionBehavior: LayoutDirectionBehavior { shape.layoutDirectionBehavior }

  public func path(in rect: CGRect) -> Path { shape.path(in: rect) }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}
