/// A way of touching a view, which yields values as it goes. A still picture takes no touches.
public protocol Gesture<Value> {
  associatedtype Value
  associatedtype Body: Gesture

  var body: Body { get }
}

extension Gesture where Body == Never {
  public var body: Never { preconditionFailure("\(Self.self) has no body to read") }
}

extension Never: Gesture {
  public typealias Value = Never
}

extension Optional: Gesture where Wrapped: Gesture {
  public typealias Value = Wrapped.Value
}

/// Which gestures are live: the one being added, and those of the view's content.
public struct GestureMask: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let none: GestureMask = []
  public static let gesture: GestureMask = GestureMask(rawValue: 1)
  public static let subviews: GestureMask = GestureMask(rawValue: 2)
  public static let all: GestureMask = [.gesture, .subviews]
}

nonisolated extension View {
  /// Adds a gesture that yields to those of the view's content.
  public func gesture<T: Gesture>(_ gesture: T, including mask: GestureMask = .all) -> some View {
    modifier(GestureAttachment(gesture: gesture, rank: .belowContent, mask: mask))
  }

  public func highPriorityGesture<T: Gesture>(_ gesture: T, including mask: GestureMask = .all)
    -> some View
  {
    modifier(GestureAttachment(gesture: gesture, rank: .aboveContent, mask: mask))
  }

  public func simultaneousGesture<T: Gesture>(_ gesture: T, including mask: GestureMask = .all)
    -> some View
  {
    modifier(GestureAttachment(gesture: gesture, rank: .besideContent, mask: mask))
  }

  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    gesture(TapGesture(count: count).onEnded(action))
  }

  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10,
    perform action: @escaping () -> Void
  ) -> some View {
    gesture(
      LongPressGesture(minimumDuration: minimumDuration, maximumDistance: maximumDistance).onEnded {
        _ in action()
      })
  }

  /// With false, touches pass through the view.
  public func allowsHitTesting(_ enabled: Bool) -> some View {
    modifier(HitTestingRule(isEnabled: enabled))
  }
}

private nonisolated struct GestureAttachment<Attached: Gesture>: ElementModifier {
  enum Rank {
    case belowContent, besideContent, aboveContent
  }

  let gesture: Attached
  let rank: Rank
  let mask: GestureMask
}

private nonisolated struct HitTestingRule: ElementModifier {
  let isEnabled: Bool
}
