import EaselDrawing

/// A transform of a view that depends on its size, and is worked out anew for each frame of an animation.
public nonisolated protocol GeometryEffect: Animatable, ViewModifier
where Body == _GeometryEffectView {
  /// About the view's top left corner.
  func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
  public func body(content: Content) -> _GeometryEffectView {
    _GeometryEffectView(
      content: content.view, effect: effectValue, movesOnlyPaint: self is any IgnoredByLayout)
  }

  /// The same effect, which moves only what is painted: frames and touches stay where they were.
  public func ignoredByLayout() -> _IgnoredByLayoutEffect<Self> {
    _IgnoredByLayoutEffect(base: self)
  }
}

public nonisolated struct _GeometryEffectView: View {
  let content: AnyView
  let effect: (CGSize) -> ProjectionTransform
  let movesOnlyPaint: Bool

  public var body: some View {
    let projection: ProjectionEffect<EmptyAnimatableData> = ProjectionEffect(
      anchor: .topLeading, animatableData: .zero
    ) { size, _ in
      effect(size).homography
    }
    if movesOnlyPaint {
      content.modifier(PaintedOnly(projection: projection))
    } else {
      content.modifier(projection)
    }
  }
}

private protocol IgnoredByLayout {}

public nonisolated struct _IgnoredByLayoutEffect<Base: GeometryEffect>: GeometryEffect,
  IgnoredByLayout
{
  var base: Base

  public func effectValue(size: CGSize) -> ProjectionTransform { base.effectValue(size: size) }

  public var animatableData: Base.AnimatableData {
    get { base.animatableData }
    set { base.animatableData = newValue }
  }
}

private nonisolated struct PaintedOnly: ElementModifier {
  let projection: ProjectionEffect<EmptyAnimatableData>

  func paint(
    _ painter: Painter, frame: CGRect, environment: EnvironmentValues, content: (Painter) -> Void
  ) {
    var painter = painter
    painter.concatenate(projection.effect(on: frame) ?? .identity)
    projection.paint(painter, frame: frame, environment: environment, content: content)
  }
}
