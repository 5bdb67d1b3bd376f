/// A shape of the kit.
///
/// It is scaled until its true bounds touch the frame, and is centred by them. It keeps its
/// proportions unless it is ``stretched()``. Its inset is the same distance all round, so that
/// `strokeBorder` stays inside. Parameters out of range are clamped.
public protocol FittedShape: InsettableShape {
  /// The outline at any position, drawn about two units wide and mapped by `space`.
  func _outline(in space: _DesignSpace) -> Path

  var _stretches: Bool { get }
}

/// Takes a shape from the units it is designed in to points.
///
/// Vertices are mapped before they are rounded, so a corner stays circular in a stretched shape.
public struct _DesignSpace {
  var transform: CGAffineTransform
  /// The frame's shorter side, in points.
  let side: Double

  subscript(design: Vector) -> Vector { Vector(design.point.applying(transform)) }

  subscript(length: ShapeLength) -> Double { length.resolved(side: side) }

  /// A polygon with one radius at all corners.
  func polygon(_ vertices: [Vector], corner: ShapeLength) -> Path {
    CornerRing(avoidingEachOther: vertices.map { Corner(self[$0], radius: self[corner]) }).path
  }
}

extension FittedShape {
  public var _stretches: Bool { false }

  /// The outline, moved inwards by `amount` all round.
  public func inset(by amount: CGFloat) -> some InsettableShape {
    UniformInset(base: self, amount: amount)
  }

  /// The outline, fitted to `rect`.
  public func path(in rect: CGRect) -> Path {
    let size = Vector(rect.width, rect.height)
    guard size.x > 0, size.y > 0, (size.x + size.y + rect.midX + rect.midY).isFinite else {
      return Path()
    }
    // Rounding a corner pulls the bounds in by an amount that depends on the scale. So the scale is
    // searched for, and only the last trace of error is scaled away afterwards.
    let side = min(size.x, size.y)
    var across = ScaleSearch(scale: (_stretches ? size.x : side) / 2)
    var down = ScaleSearch(scale: (_stretches ? size.y : side) / 2)
    var attempts = 0
    while true {
      let outline = _outline(
        in: _DesignSpace(
          transform: CGAffineTransform(scaleX: across.scale, y: down.scale), side: side))
      let bounds = outline.boundingRect
      var growth = Vector(size.x / bounds.width, size.y / bounds.height)
      if !_stretches { growth = Vector(min(growth.x, growth.y), min(growth.x, growth.y)) }
      guard !bounds.isNull, (growth.x + growth.y).isFinite, growth.x > 0, growth.y > 0 else {
        return Path()
      }
      attempts += 1
      if max(abs(growth.x - 1), abs(growth.y - 1)) < 1e-6 || attempts == 24 {
        return outline.applying(
          CGAffineTransform(translationX: rect.midX, y: rect.midY).scaledBy(
            x: growth.x, y: growth.y
          )
          .translatedBy(x: -bounds.midX, y: -bounds.midY))
      }
      across.step(wanting: growth.x)
      down.step(wanting: growth.y)
    }
  }
}

/// The secant method, on logarithms.
private struct ScaleSearch {
  private(set) var scale: Double
  private var last: (step: Double, miss: Double)?

  init(scale: Double) { self.scale = scale }

  /// - Parameter growth: How many times larger the outline should be than it is at ``scale``.
  mutating func step(wanting growth: Double) {
    let miss = log(growth)
    let response: Double = last.map { (($0.miss - miss) / $0.step).limited(to: 1...8) } ?? 1
    scale *= exp(miss / response)
    last = (miss / response, miss)
  }
}
