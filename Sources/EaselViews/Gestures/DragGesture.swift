/// A touch that moves.
public struct DragGesture: Gesture {
  public typealias Body = Never

  public struct Value: Equatable, Sendable {
    public var time: Date
    public var location: CGPoint
    public var startLocation: CGPoint
    public var velocity: CGSize

    public var translation: CGSize {
      CGSize(width: location.x - startLocation.x, height: location.y - startLocation.y)
    }

    public var predictedEndTranslation: CGSize {
      CGSize(
        width: translation.width + velocity.width / 4,
        height: translation.height + velocity.height / 4)
    }

    public var predictedEndLocation: CGPoint {
      CGPoint(x: location.x + velocity.width / 4, y: location.y + velocity.height / 4)
    }
  }

  public var minimumDistance: CGFloat
  public var coordinateSpace: CoordinateSpace

  public init(minimumDistance: CGFloat = 10, coordinateSpace: some CoordinateSpaceProtocol) {
    self.init(minimumDistance: minimumDistance, coordinateSpace: coordinateSpace.coordinateSpace)
  }

  @_disfavoredOverload
  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
    self.minimumDistance = minimumDistance
    self.coordinateSpace = coordinateSpace
  }

  public func _progress(of touch: _Touch, memory: _GestureMemory) -> _GestureProgress<Value> {
    if touch.pinch != nil { return _GestureProgress(.failed) }
    if touch.distance >= minimumDistance.native { memory.note = true }
    if memory.note == nil { return _GestureProgress(touch.isDown ? .possible : .failed) }
    let location = touch.convert(touch.location, to: coordinateSpace)
    let x = touch.velocity.width / 100
    let y = touch.velocity.height / 100
    let soon = touch.convert(
      CGPoint(x: touch.location.x + x, y: touch.location.y + y), to: coordinateSpace)
    return _GestureProgress(
      touch.isDown ? .active : .ended,
      Value(
        time: touch.date, location: location,
        startLocation: touch.convert(touch.start, to: coordinateSpace),
        velocity: CGSize(width: 100 * (soon.x - location.x), height: 100 * (soon.y - location.y))))
  }
}
