import EaselDrawing

/// The space in which a group's colours are mixed. Easel mixes gamma-encoded sRGB, and has no other.
public enum ColorRenderingMode: Hashable, Sendable {
  case nonLinear
}

nonisolated extension View {
  /// Flattens the view, so that the opacity, blend mode or shadow around it acts on the whole, and
  /// the blend modes inside it see only the view.
  public func compositingGroup() -> some View { layered { _, _ in nil } }

  /// Flattens the view as ``compositingGroup()`` does, and clips it to its frame.
  public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear)
    -> some View
  {
    background(opaque ? Color.black : .clear).compositingGroup().clipped()
  }

  /// Shows the view as far as `mask` is opaque.
  public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask)
    -> some View
  {
    modifier(Decoration(.mask, alignment: alignment, secondary: .ready(mask())))
  }

  public func mask<Mask: View>(_ mask: Mask) -> some View { self.mask { mask } }

  /// A Gaussian blur whose standard deviation is `radius`. An opaque one does not fade at the edges.
  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    layered { _, _ in .blur(sigma: radius.native, isOpaque: opaque) }
  }

  /// Puts a shadow behind each thing that the view paints. For one shadow of the whole, apply
  /// ``compositingGroup()`` first.
  public func shadow(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
    y: CGFloat = 0
  ) -> some View {
    layered(eachMark: true) { _, environment in
      .shadow(Effect.Shadow(color: color.rgba(in: environment), radius: radius, x: x, y: y))
    }
  }

  /// Paints the view on a sheet of its own, through the effect for its frame and environment.
  func layered(eachMark: Bool = false, _ effect: @escaping (CGRect, EnvironmentValues) -> Effect?)
    -> some View
  {
    modifier(LayerEffect(effect: effect, actsOnEachMark: eachMark))
  }
}

extension Effect.Shadow {
  /// The shadows of iOS are best matched by a standard deviation of 0.94 radii.
  init(color: RGBA, radius: CGFloat, x: CGFloat, y: CGFloat) {
    self.init(color: color, sigma: 0.94 * radius.native, offset: Point(x.native, y.native))
  }
}

private nonisolated struct LayerEffect: ElementModifier {
  let effect: (CGRect, EnvironmentValues) -> Effect?
  let actsOnEachMark: Bool

  func paint(
    _ painter: Painter, frame: CGRect, environment: EnvironmentValues, content: (Painter) -> Void
  ) {
    switch effect(frame, environment) {
    case nil: painter.group(content)
    case let effect? where actsOnEachMark: painter.layerEachMark(effect, content: content)
    case let effect: painter.layer(effect, content: content)
    }
  }
}
