/// A standard transition as a type, which looks like the ``AnyTransition`` of the same name.
protocol StandardTransition: Transition {
  var erased: AnyTransition { get }
}

extension StandardTransition {
  public var _animation: Animation?? { erased.animations.insertion }

  public func body(content: Content, phase: TransitionPhase) -> AnyView {
    erased.apply(content.view, phase)
  }
}

public struct IdentityTransition: Transition, StandardTransition {
  public init() {}

  var erased: AnyTransition { .identity }
}

public struct OpacityTransition: Transition, StandardTransition {
  public init() {}

  var erased: AnyTransition { .opacity }
}

public struct SlideTransition: Transition, StandardTransition {
  public init() {}

  var erased: AnyTransition { .slide }
}

public struct ScaleTransition: Transition, StandardTransition {
  public var scale: Double
  public var anchor: UnitPoint

  public init(_ scale: Double, anchor: UnitPoint = .center) {
    self.scale = scale
    self.anchor = anchor
  }

  var erased: AnyTransition { .scale(scale: scale, anchor: anchor) }
}

public struct OffsetTransition: Transition, StandardTransition {
  public var offset: CGSize

  public init(_ offset: CGSize) { self.offset = offset }

  var erased: AnyTransition { .offset(offset) }
}

public struct MoveTransition: Transition, StandardTransition {
  public var edge: Edge

  public init(edge: Edge) { self.edge = edge }

  var erased: AnyTransition { .move(edge: edge) }
}

public struct PushTransition: Transition, StandardTransition {
  public var edge: Edge

  public init(edge: Edge) { self.edge = edge }

  var erased: AnyTransition { .push(from: edge) }
}

public struct AsymmetricTransition<Insertion: Transition, Removal: Transition>: Transition,
  StandardTransition
{
  public var insertion: Insertion
  public var removal: Removal

  public init(insertion: Insertion, removal: Removal) {
    self.insertion = insertion
    self.removal = removal
  }

  var erased: AnyTransition {
    .asymmetric(insertion: AnyTransition(insertion), removal: AnyTransition(removal))
  }
}

/// Blurs, fades and scales.
public struct BlurReplaceTransition: Transition {
  public struct Configuration: Equatable, Sendable {
    fileprivate let leavingScale: CGFloat

    public static let downUp: Self = Self(leavingScale: 0.9)
    public static let upUp: Self = Self(leavingScale: 1.1)
  }

  public var configuration: Configuration

  public init(configuration: Configuration) { self.configuration = configuration }

  public func body(content: Content, phase: TransitionPhase) -> some View {
    content.blur(radius: phase.isIdentity ? 0 : 7).opacity(phase.isIdentity ? 1 : 0)
      .scaleEffect(phase.isIdentity ? 1 : phase == .willAppear ? 0.9 : configuration.leavingScale)
  }
}

extension Transition where Self == IdentityTransition {
  public static var identity: Self { Self() }
}

extension Transition where Self == OpacityTransition {
  public static var opacity: Self { Self() }
}

extension Transition where Self == SlideTransition {
  public static var slide: Self { Self() }
}

extension Transition where Self == ScaleTransition {
  public static var scale: Self { Self(1e-5) }
  public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> Self {
    Self(scale, anchor: anchor)
  }
}

extension Transition where Self == OffsetTransition {
  public static func offset(_ offset: CGSize) -> Self { Self(offset) }
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self {
    Self(CGSize(width: x, height: y))
  }
}

extension Transition where Self == MoveTransition {
  public static func move(edge: Edge) -> Self { Self(edge: edge) }
}

extension Transition where Self == PushTransition {
  public static func push(from edge: Edge) -> Self { Self(edge: edge) }
}

extension Transition where Self == BlurReplaceTransition {
  public static var blurReplace: Self { blurReplace() }
  public static func blurReplace(_ config: Self.Configuration = .downUp) -> Self {
    Self(configuration: config)
  }
}
