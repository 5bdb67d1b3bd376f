import EaselDrawing

/// A colour or a pattern to paint a shape with.
///
/// To make one of your own, give it a `resolve(in:)` that returns another style.
public protocol ShapeStyle: Sendable {
  associatedtype Resolved: ShapeStyle = Never

  func resolve(in environment: EnvironmentValues) -> Resolved

  /// The paint for a shape whose frame is `frame`.
  func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint
}

extension ShapeStyle {
  public func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    guard Resolved.self != Never.self else {
      Diagnostics.warn("the style \(Self.self) has no resolve(in:), so it paints nothing")
      return _Paint(.color(.clear))
    }
    return resolve(in: environment)._paint(over: frame, in: environment)
  }

  package func paint(over frame: CGRect, in environment: EnvironmentValues) -> Paint {
    _paint(over: frame, in: environment).paint
  }
}

extension ShapeStyle where Resolved == Never {
  public func resolve(in environment: EnvironmentValues) -> Never {
    preconditionFailure("\(Self.self) does not resolve to another style")
  }
}

extension Never: ShapeStyle {
  public typealias Resolved = Never
}

/// As a view, a style fills the frame.
extension ShapeStyle where Self: View, Body == _ShapeView<Rectangle, Self> {
  public var body: _ShapeView<Rectangle, Self> { Rectangle().fill(self) }
}

/// A style whose type is hidden.
public struct AnyShapeStyle: ShapeStyle {
  private let style: any ShapeStyle

  public init<S: ShapeStyle>(_ style: S) { self.style = (style as? AnyShapeStyle)?.style ?? style }

  public func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    style._paint(over: frame, in: environment)
  }
}
