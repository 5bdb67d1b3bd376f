/// A system of coordinates in which a frame can be read.
public enum CoordinateSpace: Hashable {
  case global
  case local
  case named(AnyHashable)

  public var isGlobal: Bool { self == .global }
  public var isLocal: Bool { self == .local }
}

nonisolated extension View {
  /// Names this view's coordinates, so that views inside it can read their frames in them.
  public func coordinateSpace<T: Hashable>(name: T) -> some View { modifier(SpaceName(name: name)) }
}

/// How the coordinates in which frames are laid out relate to those that a view can ask for.
struct Space {
  let pass: FramePass
  /// From layout coordinates to global ones, through all effects above.
  private(set) var toGlobal: CGAffineTransform = .identity
  /// For each named view above: its size, and the transform from its coordinates to global ones.
  private(set) var named: [AnyHashable: (size: CGSize, toGlobal: CGAffineTransform)] = [:]

  init(pass: FramePass) { self.pass = pass }

  mutating func concatenate(_ effect: CGAffineTransform) {
    toGlobal = effect.concatenating(toGlobal)
  }

  fileprivate mutating func name(_ frame: CGRect, _ name: AnyHashable) {
    named[name] = (frame.size, toGlobal.translatedBy(x: frame.origin.x, y: frame.origin.y))
  }
}

private nonisolated struct SpaceName: ElementModifier {
  let name: AnyHashable

  func adjust(_ space: inout Space, frame: CGRect) { space.name(frame, name) }
}
