import EaselDrawing

extension GraphicsContext {
  /// How a mark combines with what is beneath it. It acts only where the mark is drawn.
  public struct BlendMode: RawRepresentable, Equatable, Sendable {
    public let rawValue: Int32

    public init(rawValue: Int32) { self.rawValue = rawValue }

    private init(_ blend: Blend) { rawValue = blend.rawValue }

    public static var normal: Self { Self(.normal) }
    public static var multiply: Self { Self(.multiply) }
    public static var screen: Self { Self(.screen) }
    public static var overlay: Self { Self(.overlay) }
    public static var darken: Self { Self(.darken) }
    public static var lighten: Self { Self(.lighten) }
    public static var colorDodge: Self { Self(.colorDodge) }
    public static var colorBurn: Self { Self(.colorBurn) }
    public static var softLight: Self { Self(.softLight) }
    public static var hardLight: Self { Self(.hardLight) }
    public static var difference: Self { Self(.difference) }
    public static var exclusion: Self { Self(.exclusion) }
    public static var hue: Self { Self(.hue) }
    public static var saturation: Self { Self(.saturation) }
    public static var color: Self { Self(.color) }
    public static var luminosity: Self { Self(.luminosity) }
    public static var clear: Self { Self(.clear) }
    public static var copy: Self { Self(.copy) }
    public static var sourceIn: Self { Self(.sourceIn) }
    public static var sourceOut: Self { Self(.sourceOut) }
    public static var sourceAtop: Self { Self(.sourceAtop) }
    public static var destinationOver: Self { Self(.destinationOver) }
    public static var destinationIn: Self { Self(.destinationIn) }
    public static var destinationOut: Self { Self(.destinationOut) }
    public static var destinationAtop: Self { Self(.destinationAtop) }
    public static var xor: Self { Self(.xor) }
    public static var plusDarker: Self { Self(.plusDarker) }
    public static var plusLighter: Self { Self(.plusLighter) }
  }

  /// Ways to vary a clip.
  public struct ClipOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Keeps what is outside the clip.
    public static var inverse: Self { Self(rawValue: 1) }
  }

  /// Ways to vary a shadow.
  public struct ShadowOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Puts the shadow in front of what casts it.
    public static var shadowAbove: Self { Self(rawValue: 1) }
    /// Leaves out what casts it.
    public static var shadowOnly: Self { Self(rawValue: 2) }
    /// Has what is left uncovered cast it, as for an inner shadow.
    public static var invertsAlpha: Self { Self(rawValue: 4) }
    /// A hint about speed, which changes no pixel.
    public static var disablesGroup: Self { Self(rawValue: 8) }
  }

  /// Ways to vary a blur.
  public struct BlurOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Keeps the edges from fading.
    public static var opaque: Self { Self(rawValue: 1) }
    /// Easel does not dither, which differs by at most one level.
    public static var dithersResult: Self { Self(rawValue: 2) }
  }

  /// Ways to vary any filter.
  public struct FilterOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static var linearColor: Self { Self(rawValue: 1) }
  }
}
