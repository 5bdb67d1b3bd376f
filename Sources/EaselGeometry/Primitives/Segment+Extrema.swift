extension Segment {
  /// The parameters strictly between 0 and 1 where `coordinate` turns back, in increasing order.
  func turningPoints(of coordinate: (Point) -> Double) -> [Double] {
    if kind == .line { return [] }
    let first = coordinate(control1 - start)
    let second = coordinate(control2 - control1)
    let third = coordinate(end - control2)
    // The derivative is a multiple of a·t² + 2b·t + c.
    let a = first - 2 * second + third
    let b = second - first
    let c = first
    let discriminant = b * b - a * c
    guard discriminant >= 0 else { return [] }
    // This form of the roots subtracts no near-equal numbers, and stays right as `a` vanishes.
    let q = -(b + Double(signOf: b, magnitudeOf: discriminant.squareRoot()))
    return [q / a, c / q].filter { $0 > 0 && $0 < 1 }.sorted()
  }

  /// The smallest box that holds the segment.
  var bounds: Box {
    var box = Box(low: start, high: start)
    box.include(end)
    if box.contains(hull) { return box }
    for t in turningPoints(of: \.x) + turningPoints(of: \.y) { box.include(point(at: t)) }
    return box
  }
}
