extension Path {
  /// The smallest rectangle that holds the outline, whatever its control points; null when empty.
  public var boundingRect: CGRect {
    var box: Box = .empty
    var index = 0
    for verb in verbs {
      switch verb {
      case .move, .line: index += 1
      case .quadratic: index += 2
      case .cubic: index += 3
      case .close: continue
      }
      box.include(points[index - 1])
    }
    if box.contains(hull) { return CGRect(box) }
    forEachContour { contour in
      for segment in contour.segments where segment.kind != .line {
        box = box.union(segment.bounds)
      }
    }
    return CGRect(box)
  }

  /// Whether filling the path would cover `point`. Open subpaths count as closed.
  ///
  /// Curves are solved, not flattened. As with `CGRect`, a point on a left or top edge is inside
  /// and one on a right or bottom edge is not.
  ///
  /// - Complexity: Linear in the number of elements.
  public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
    let point = Point(point)
    guard isFinite, hull.contains(Box(low: point, high: point)) else { return false }
    var winding = 0
    forEachContour { contour in
      for segment in contour.segments { winding += segment.crossings(rightOf: point) }
      if let last = contour.segments.last {
        winding += Segment(last.end, contour.start).crossings(rightOf: point)
      }
    }
    return eoFill ? !winding.isMultiple(of: 2) : winding != 0
  }
}

extension Segment {
  /// Downward less upward crossings of the ray that goes right from `origin`.
  fileprivate func crossings(rightOf origin: Point) -> Int {
    let hull = hull
    guard hull.low.y <= origin.y, origin.y < hull.high.y, origin.x < hull.high.x else { return 0 }
    var total = 0
    var t0: Double = 0
    var y0 = start.y
    // Between turning points the segment meets the ray's line at most once.
    for t1 in turningPoints(of: \.y) + [1] {
      let y1 = t1 == 1 ? end.y : point(at: t1).y
      let startsAbove = y0 <= origin.y
      if startsAbove != (y1 <= origin.y) {
        let x = x(atY: origin.y, above: startsAbove ? t0 : t1, below: startsAbove ? t1 : t0)
        if x > origin.x { total += startsAbove ? 1 : -1 }
      }
      t0 = t1
      y0 = y1
    }
    return total
  }

  /// Where the segment reaches `y`, between a parameter on each side of it.
  private func x(atY y: Double, above: Double, below: Double) -> Double {
    if kind == .line { return start.mixed(with: end, (y - start.y) / (end.y - start.y)).x }
    var above = above
    var below = below
    for _ in 0..<Double.significandBitCount {
      let middle = (above + below) / 2
      if point(at: middle).y <= y { above = middle } else { below = middle }
    }
    return point(at: above).x
  }
}
