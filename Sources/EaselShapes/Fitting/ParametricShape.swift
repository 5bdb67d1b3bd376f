/// One number that shapes a `Subject`. It is declared once, and from that is clamped, animated and
/// offered in specs.
struct ShapeParameter<Subject> {
  /// Its key in a spec.
  let name: String
  let range: ClosedRange<Double>
  let isWhole: Bool
  let value: WritableKeyPath<Subject, Double>
  /// The numbers that an animation changes.
  let animated: [WritableKeyPath<Subject, Double>]

  init(_ name: String, _ value: WritableKeyPath<Subject, Double>, _ range: ClosedRange<Double>) {
    self.name = name
    self.value = value
    self.range = range
    isWhole = false
    animated = [value]
  }

  /// A spec gives a length as a fraction.
  init(_ name: String, _ length: WritableKeyPath<Subject, ShapeLength>) {
    self.name = name
    value = length.appending(path: \.fraction)
    range = 0...1
    isWhole = false
    animated = [value, length.appending(path: \.points)]
  }

  /// A whole number does not animate.
  init(_ name: String, _ count: WritableKeyPath<Subject, Int>, _ range: ClosedRange<Double>) {
    self.name = name
    value = count.appending(path: \.asNumber)
    self.range = range
    isWhole = true
    animated = []
  }
}

extension Int {
  fileprivate var asNumber: Double {
    get { Double(self) }
    set { self = Int(newValue) }
  }
}

/// A shape of the kit that is described by its knobs.
protocol ParametricShape: FittedShape where AnimatableData == AnimatableNumbers {
  static var shapeParameters: [ShapeParameter<Self>] { get }

  /// Called with every knob in range.
  func draw(in space: _DesignSpace) -> Path
}

extension ParametricShape {
  public func _outline(in space: _DesignSpace) -> Path {
    var shape = self
    for knob in Self.shapeParameters {
      shape[keyPath: knob.value] = shape[keyPath: knob.value].limited(to: knob.range)
    }
    return shape.draw(in: space)
  }

  public var animatableData: AnimatableNumbers {
    get { AnimatableNumbers(Self.shapeParameters.flatMap(\.animated).map { self[keyPath: $0] }) }
    set {
      for (index, number) in Self.shapeParameters.flatMap(\.animated).enumerated() {
        self[keyPath: number] = newValue[index]
      }
    }
  }
}
