import EaselDrawing

extension GraphicsContext {
  /// An effect on each thing that is drawn.
  public struct Filter: Sendable {
    fileprivate let effect: @Sendable (ColorScheme) -> Effect

    private init(_ effect: Effect) { self.effect = { _ in effect } }

    private init(of color: Color, _ effect: @escaping @Sendable (RGBA) -> Effect) {
      self.effect = { effect(color.rgba(in: $0)) }
    }

    public static func blur(radius: CGFloat, options: BlurOptions = BlurOptions()) -> Filter {
      Filter(.blur(sigma: radius.native, isOpaque: options.contains(.opaque)))
    }

    /// `blendMode` is how a shadow in front combines with what casts it.
    public static func shadow(
      color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
      y: CGFloat = 0,
      blendMode: BlendMode = .normal, options: ShadowOptions = ShadowOptions()
    ) -> Filter {
      Filter(of: color) { color in
        var shadow = Effect.Shadow(color: color, radius: radius, x: x, y: y)
        shadow.blend = Blend(rawValue: blendMode.rawValue) ?? .normal
        shadow.isInFront = options.contains(.shadowAbove)
        shadow.hidesContent = options.contains(.shadowOnly)
        shadow.isInverted = options.contains(.invertsAlpha)
        return .shadow(shadow)
      }
    }

    /// Paints `color` where alpha is between the two limits, and nothing elsewhere.
    public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter
    {
      let low = Float(min.clamped(to: 0...2))
      return Filter(of: color) { .threshold(low...Float(max).clamped(to: low...2), color: $0) }
    }

    public static func colorMultiply(_ color: Color) -> Filter {
      Filter(of: color) { .colors(.multiplying(by: $0)) }
    }
    public static func colorMatrix(_ matrix: ColorMatrix) -> Filter {
      Filter(.colors(matrix.transform))
    }
    public static func hueRotation(_ angle: Angle) -> Filter {
      Filter(.colors(.hueRotation(angle)))
    }
    public static func saturation(_ amount: Double) -> Filter {
      Filter(.colors(.saturation(amount)))
    }
    public static func brightness(_ amount: Double) -> Filter {
      Filter(.colors(.brightness(amount)))
    }
    public static func contrast(_ amount: Double) -> Filter { Filter(.colors(.contrast(amount))) }
    public static func colorInvert(_ amount: Double = 1) -> Filter {
      Filter(.colors(.inversion(amount)))
    }
    public static func grayscale(_ amount: Double) -> Filter {
      saturation(1 - amount.clamped(to: 0...1))
    }
    public static var luminanceToAlpha: Filter { Filter(.colors(.luminanceToAlpha)) }
    public static func projectionTransform(_ matrix: ProjectionTransform) -> Filter {
      Filter(.projection(matrix.homography))
    }
  }

  /// Puts each thing that is drawn from now on through `filter`. The filter added last acts first.
  public mutating func addFilter(_ filter: Filter, options: FilterOptions = FilterOptions()) {
    if options.contains(.linearColor) { ColorRenderingMode.linear.warnIfLinear() }
    painter.addFilter(filter.effect(environment.colorScheme))
  }

  /// Draws `content` into a layer of its own, which then counts as one thing drawn.
  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
    let layerPainter = painter.blank
    var inner = redirected(to: layerPainter)
    try content(&inner)
    painter.draw(layerPainter.layer)
  }

  /// Shows what is drawn from now on as far as `content` is opaque.
  public mutating func clipToLayer(
    opacity: Double = 1, options: ClipOptions = ClipOptions(),
    content: (inout GraphicsContext) throws -> Void
  ) rethrows {
    let layerPainter = painter.blank
    var inner = redirected(to: layerPainter)
    inner.opacity = opacity
    try inner.drawLayer(content: content)
    painter.addFilter(.mask(layerPainter.layer, isInverted: options.contains(.inverse)))
  }
}
