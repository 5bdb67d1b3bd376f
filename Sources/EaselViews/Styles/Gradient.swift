import EaselDrawing

/// Colours at places along a line, mixed in Oklab between them. As a style it runs from top to bottom.
public struct Gradient: Hashable, Sendable {
  public struct Stop: Hashable, Sendable {
    public var color: Color
    /// 0 is the gradient's start and 1 its end.
    public var location: CGFloat

    public init(color: Color, location: CGFloat) {
      self.color = color
      self.location = location
    }
  }

  /// Where colours are mixed.
  public struct ColorSpace: Hashable, Sendable {
    let space: MixingSpace

    public static let device: ColorSpace = ColorSpace(space: .device)
    public static let perceptual: ColorSpace = ColorSpace(space: .oklab)
  }

  public var stops: [Stop]
  private var space: MixingSpace = .oklab

  public init(stops: [Stop]) { self.stops = stops }

  /// Spaces the colours evenly.
  public init(colors: [Color]) {
    let steps = CGFloat(max(colors.count - 1, 1))
    stops = colors.indices.map { Stop(color: colors[$0], location: CGFloat($0) / steps) }
  }

  public func colorSpace(_ space: ColorSpace) -> AnyGradient {
    var gradient = self
    gradient.space = space.space
    return AnyGradient(gradient)
  }

  func ramp(in environment: EnvironmentValues, space: MixingSpace? = nil) -> Ramp {
    Ramp(
      stops: stops.map {
        Ramp.Stop(location: Float($0.location), color: $0.color.rgba(in: environment))
      }, space: space ?? self.space)
  }
}

extension Gradient: ShapeStyle {
  public func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    LinearGradient(gradient: self, startPoint: .top, endPoint: .bottom)._paint(
      over: frame, in: environment)
  }
}

/// A gradient that runs from top to bottom, such as `Color.gradient`.
public struct AnyGradient: Hashable, ShapeStyle {
  let gradient: Gradient

  public init(_ gradient: Gradient) { self.gradient = gradient }

  public func colorSpace(_ space: Gradient.ColorSpace) -> AnyGradient { gradient.colorSpace(space) }

  public func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    gradient._paint(over: frame, in: environment)
  }
}
