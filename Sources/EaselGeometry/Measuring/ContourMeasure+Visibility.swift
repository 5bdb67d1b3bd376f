extension ContourMeasure {
  /// Ranges of distance, in order, that hold all of the contour that lies in `box` and not much more.
  func stretches(within box: Box) -> [ClosedRange<Double>] {
    if contour.segments.allSatisfy({ box.contains($0.hull) }) { return [0...length] }
    var result: [ClosedRange<Double>] = []
    let shortEnough = (box.size.x + box.size.y) / 4

    func visit(_ near: Double, _ far: Double, depth: Int) {
      var hull: Box = .empty
      forEachSegment(from: near, to: far) { hull = hull.union($0.hull) }
      guard box.intersects(hull) else { return }
      // Past this depth, a `Double` cannot tell the halves apart.
      if far - near > shortEnough && !box.contains(hull) && depth < Double.significandBitCount {
        visit(near, (near + far) / 2, depth: depth + 1)
        visit((near + far) / 2, far, depth: depth + 1)
      } else if let last = result.last, last.upperBound == near {
        result[result.count - 1] = last.lowerBound...far
      } else {
        result.append(near...far)
      }
    }

    guard length.isFinite else { return [0...length] }
    for index in marks.indices {
      visit(mark(before: index).distance, marks[index].distance, depth: 0)
    }
    return result
  }
}
