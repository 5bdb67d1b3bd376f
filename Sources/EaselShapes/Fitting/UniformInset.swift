/// The points of a shape that are at least `amount` from its outline. A negative amount grows it.
struct UniformInset<Base: Shape>: InsettableShape {
  var base: Base
  var amount: CGFloat

  func inset(by amount: CGFloat) -> UniformInset {
    UniformInset(base: base, amount: self.amount + amount)
  }

  var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
    get { AnimatablePair(base.animatableData, amount) }
    set {
      base.animatableData = newValue.first
      amount = newValue.second
    }
  }

  func path(in rect: CGRect) -> Path {
    let outline = base.path(in: rect)
    guard abs(amount) > 1e-6 * min(rect.width, rect.height), amount.isFinite, !outline.isEmpty
    else { return outline }
    guard 2 * amount < min(rect.width, rect.height) else { return Path() }
    let edge =
      outline.loops.reduce(0) { $0 + $1.pieces.count } > 400 ? withoutFineDetail(outline) : outline
    let band = edge.band(reach: abs(amount))
    guard amount > 0 else { return edge.union(band) }
    var result = Path()
    for loop in edge.subtracting(band).loops.compactMap({
      $0.withoutPieces(shorterThan: amount / 1000)
    }) {
      let corners = zip(loop.pieces, loop.pieces.dropFirst() + [loop.pieces[0]]).map {
        facets(from: $0, to: $1, keepingMiterIn: outline)
      }
      result.move(to: (corners.last?.last ?? loop.pieces[0].start).point)
      for (piece, facets) in zip(loop.pieces, corners) {
        if piece.isLine {
          result.extend(to: piece.end)
        } else {
          result.curve(piece.control1, piece.control2, to: piece.end)
        }
        for point in facets { result.extend(to: point) }
      }
      result.closeSubpath()
    }
    return result
  }

  /// The outline as polygons, less the spikes that are too narrow to hold any of the inset. Their
  /// bands would all cross each other, at great cost. It moves the inset by under 1% of the amount.
  private func withoutFineDetail(_ outline: Path) -> Path {
    Path { path in
      for loop in outline.normalized(eoFill: false).loops {
        var kept: [Vector] = []
        for point in loop.polygon(tolerance: abs(amount) / 500) {
          while let base = kept.dropLast().last, let tip = kept.last,
            (tip - base).cross(point - tip) * amount >= 0, (point - base).length < abs(amount) / 4
          {
            kept.removeLast()
          }
          kept.append(point)
        }
        path.addLines(kept.map(\.point))
        path.closeSubpath()
      }
    }
  }

  /// Insetting a tight curve leaves a sharp corner, and a border's miter there would poke out of
  /// the shape. Such a corner gets two facets, too short to see, whose miter ends on the outline.
  private func facets(
    from piece: ClosedSubpath.Piece, to next: ClosedSubpath.Piece, keepingMiterIn outline: Path
  )
    -> [Vector]
  {
    let reach: Double = amount
    let turn = piece.endDirection.angle(to: next.startDirection)
    let outwards = (piece.endDirection - next.startDirection).unit
    var inside: Double = reach
    var outside = reach / cos(turn / 2)
    guard outside > 1.01 * reach,
      !outline.contains((piece.end + outwards * (0.999 * outside)).point)
    else { return [] }
    for _ in 0..<10 {
      let middle = (inside * outside).squareRoot()
      if outline.contains((piece.end + outwards * middle).point) {
        inside = middle
      } else {
        outside = middle
      }
    }
    let heading = piece.endDirection.turned(by: turn / 2) * (reach * 1e-6)
    let spread = Double(signOf: turn, magnitudeOf: acos(min(1, reach / inside)))
    let tip = piece.end + heading.turned(by: -spread)
    return [tip, tip + heading.turned(by: spread)]
  }
}
